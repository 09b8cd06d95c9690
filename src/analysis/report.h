#pragma once

#include "analysis/saves.h"
#include "analysis/statistics.h"

namespace emaki {

struct CheckReport {
    std::vector<Diagnostic> findings;
    WordCounts words;
    std::vector<LanguageCount> languages;
    std::vector<SaveStatus> saves;
};

std::string as_json(const CheckReport& report);
/// Unless `all` is set, long lists of notes and counts are cut short.
std::string as_text(const CheckReport& report, bool all);

}  // namespace emaki
