#pragma once

#include "script/translation_import.h"

namespace emaki {

/// Checks the tags and the [fields] of a translator's text against its original.
class TranslationChecker {
public:
    /// `variables` are the game's, which a translation may show though its original does not.
    TranslationChecker(StringSet custom_tags, StringSet self_closing_tags, StringSet variables)
        : custom_(std::move(custom_tags)),
          self_closing_(std::move(self_closing_tags)),
          variables_(std::move(variables)) {}

    std::vector<std::string> operator()(const SheetRow& row, const CatalogEntry& entry) const;

private:
    void check_fields(const SheetRow& row, const CatalogEntry& entry, std::vector<std::string>& problems) const;
    void check_tags(const std::string& text, const std::string& original) const;

    StringSet custom_;
    StringSet self_closing_;
    StringSet variables_;
};

}  // namespace emaki
