#pragma once

#include "base/string_map.h"
#include "report/findings.h"
#include "script/program.h"

// How much text a game has, and how much of it is translated.
namespace emaki {

struct WordCount {
    std::string name;
    int lines = 0;
    int words = 0;
};

/// Each list has the most words first.
struct WordCounts {
    std::vector<WordCount> speakers;  ///< As the script writes them; "narrator" for narration.
    std::vector<WordCount> files;
    std::vector<WordCount> labels;  ///< Those of `label` statements. What is under none has an empty name.
};

/// Of the dialogue in the game's own language.
WordCounts count_words(const Program& program);

/// Sorted, and without the game's own.
std::vector<std::string> languages_of(const Program& program);

struct LanguageCount {
    std::string language;
    int untranslated = 0;
    int to_review = 0;
};

/// Adds a note for each line or string that a language lacks, or has marked for review.
std::vector<LanguageCount> find_untranslated(const Program& program, const StringSet& ignored_speakers,
                                             std::vector<Diagnostic>& findings);

}  // namespace emaki
