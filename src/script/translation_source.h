#pragma once

#include "script/translation_index.h"

// What there is to translate in a game.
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

}  // namespace emaki
