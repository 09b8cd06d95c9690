#pragma once

#include "report/findings.h"
#include "script/program.h"

// How much text a game has, and how much of it is translated.
namespace emaki {

struct SpeakerCount {
    std::string speaker;  ///< As the script writes it; "narrator" for narration.
    int lines = 0;
    int words = 0;
};

/// Of the dialogue in the game's own language, the most words first.
std::vector<SpeakerCount> count_words(const Program& program);

struct LanguageCount {
    std::string language;
    int untranslated = 0;
};

/// Adds a note for each line or string that a language lacks.
std::vector<LanguageCount> find_untranslated(const Program& program, std::vector<Diagnostic>& findings);

}  // namespace emaki
