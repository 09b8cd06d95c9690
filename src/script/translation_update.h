#pragma once

#include <map>

#include "script/translation_source.h"

namespace emaki {

/// What to do to one file of a language. Nothing that a translator wrote is removed.
struct TranslationEdit {
    std::map<int, std::string> replaced_lines;  ///< By line number. One may become several.
    std::string appended;

    /// The file's new bytes. Its BOM and its kind of line ending stay.
    [[nodiscard]] std::string applied_to(std::string_view bytes) const;
};

struct TranslationUpdate {
    std::map<std::string, TranslationEdit> files;  ///< By name, as SourceFile::name has it.
    int new_lines = 0;
    int new_strings = 0;
    int carried = 0;  ///< Translations of a text that has since been corrected, now marked for review.
};

struct TranslationRequest {
    std::string language;
    std::string scripts_prefix;       ///< What the names of the game's scripts start with: "game/" or nothing.
    std::vector<SourceText> strings;  ///< Besides those of the scripts. What is not the game's goes to common.rpy.
    StringSet ignored_speakers;
};

/// Works out how to bring tl/LANGUAGE up to date with the scripts.
TranslationUpdate update_translation(const Program& program, const TranslationRequest& request);

}  // namespace emaki
