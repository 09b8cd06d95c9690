#pragma once

#include "analysis/saves.h"
#include "analysis/statistics.h"

namespace emaki {

struct CheckReport {
    std::vector<Diagnostic> findings;
    WordCounts words;
    std::vector<LanguageCount> languages;
    std::vector<SaveStatus> saves;
    /// If they are asked for: each name, with its op string if it is a picture.
    std::optional<std::map<std::string, std::string>> images;
};

std::string as_json(const CheckReport& report);
/// Unless `all` is set, long lists of notes and counts are cut short.
std::string as_text(const CheckReport& report, bool all);

}  // namespace emaki
