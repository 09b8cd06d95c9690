#pragma once

#include "script/translation_index.h"

// What there is to translate in a game, and what a language still lacks.
namespace emaki {

struct SourceText {
    Place place;
    std::string text;
};

/// The strings that a script or a Python module writes in `_()`, `__()`, `___()` or `_p()`, in order.
std::vector<SourceText> marked_strings(const SourceFile& file);

/// Whether a script lies in a folder "tl", with the translations.
bool is_translation_file(const SourceFile& file);

/// The marked strings and the menus' choices of the game's own scripts, in order, each text once.
std::vector<SourceText> translatable_strings(const Program& program);

/// The `old` texts of a language.
StringSet translated_strings(const Program& program, std::string_view language);

/// The dialogue, in canonical form, and then the strings that have no translation into `language`.
std::vector<SourceText> untranslated_lines(const Program& program, std::string_view language);
/// The same, with the program's index and translatable_strings() made once for many languages.
std::vector<SourceText> untranslated_lines(const Program& program, std::string_view language,
                                           const TranslationIndex& index, const std::vector<SourceText>& strings);

}  // namespace emaki
