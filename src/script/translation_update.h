#pragma once

#include <map>

#include "script/translation_catalog.h"
#include "script/translation_edit.h"

namespace emaki {

struct TranslationUpdate {
    std::map<std::string, TranslationEdit> files;  ///< By name, as SourceFile::name has it.
    int new_lines = 0;
    int new_strings = 0;
    int carried = 0;  ///< Translations of a text that has since been reworded, now marked for review.
};

/// A translator's text for an entry of the catalog.
struct TranslationChange {
    std::string text;
    bool review = false;
    std::string earlier;  ///< The wording that it was made for, if that is not today's.
};

/// By position in TranslationCatalog::entries().
using TranslationChanges = std::map<std::size_t, TranslationChange>;

/// Works out how to bring tl/LANGUAGE up to date with the scripts. Nothing that a translator wrote is removed.
TranslationUpdate update_translation(const TranslationCatalog& catalog);

/// Makes the changes, and brings only the files that they are in up to date.
TranslationUpdate change_translation(const TranslationCatalog& catalog, const TranslationChanges& changes);

}  // namespace emaki
