#pragma once

#include <filesystem>

#include "script/translation_import.h"

// `emaki translate --export` and `--import`. Both call Python.
namespace emaki {

void export_translation(const TranslationCatalog& catalog, const std::filesystem::path& file);

/// Prints the notes, under the name `shown_as`. Throws GameError with every bad row.
TranslationChanges read_translation(const TranslationCatalog& catalog, const std::filesystem::path& file,
                                    const std::string& shown_as);

}  // namespace emaki
