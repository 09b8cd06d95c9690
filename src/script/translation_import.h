#pragma once

#include <functional>

#include "script/translation_update.h"

// What the rows of a translator's sheet change.
namespace emaki {

/// What a sheet leaves out is empty.
struct SheetRow {
    int number = 0;  ///< For messages.
    std::string id;
    std::string speaker;
    std::string original;
    std::string translation;
    std::optional<bool> review;
    std::string file;
    int line = 0;
    std::string stamp;
};

/// Tells later which language the entry's row is for, and whether a translator has edited it.
std::string export_stamp(std::string_view language, const CatalogEntry& entry);

struct SheetImport {
    using Remark = std::pair<int, std::string>;  ///< A row's number and a message.

    TranslationChanges changes;
    std::vector<Remark> problems;
    std::vector<Remark> notes;
};

/// Gives the mistakes in a row's translation of an entry.
using RowChecker = std::function<std::vector<std::string>(const SheetRow& row, const CatalogEntry& entry)>;

/// The sheet may be older than the scripts, and than the language's files. Only rows that change something are checked.
SheetImport import_sheet(const TranslationCatalog& catalog, std::vector<SheetRow> rows, const RowChecker& check);

}  // namespace emaki
