#include "cli/translation_sheets.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "analysis/translation_check.h"
#include "cli/hooks.h"
#include "embed/python_hooks.h"

namespace emaki {
namespace {

/// A script's strings stand among its dialogue, so that a menu's choices follow their question.
std::vector<const CatalogEntry*> in_reading_order(const TranslationCatalog& catalog) {
    std::vector<const CatalogEntry*> entries;
    StringMap<std::size_t> files;
    for (const CatalogEntry& entry : catalog.entries()) {
        files.emplace(entry.place.file->name(), files.size());
        if (!entry.original.empty()) entries.push_back(&entry);
    }
    std::ranges::stable_sort(entries, {}, [&](const CatalogEntry* entry) {
        return std::pair(files.at(entry->place.file->name()), entry->place.line);
    });
    return entries;
}

/// For each entry, the one that a player has read just before it, or null.
std::vector<const CatalogEntry*> lines_before(const Program& program, const std::vector<const CatalogEntry*>& entries) {
    std::set<std::pair<const SourceFile*, int>> choices;
    for (const Statement* statement : program.statements()) {
        if (const auto* menu = statement->as<MenuStatement>()) {
            for (const MenuItem& item : menu->items) choices.emplace(item.place.file, item.place.line);
        }
    }
    std::vector<const CatalogEntry*> before;
    const CatalogEntry* last = nullptr;
    std::vector<const CatalogEntry*> outer;  // The last line of dialogue at each depth.
    for (const CatalogEntry* entry : entries) {
        if (last != nullptr && last->place.file != entry->place.file) {
            last = nullptr;
            outer.clear();
        }
        const bool is_choice = entry->speaker.empty() && choices.contains({entry->place.file, entry->place.line});
        if (entry->speaker.empty() && !is_choice) {
            before.push_back(nullptr);
            continue;
        }
        while (!outer.empty() && outer.back()->place.column > entry->place.column) outer.pop_back();
        // A choice follows its menu's question, and not the end of the choice above it.
        before.push_back(!is_choice ? last : outer.empty() ? nullptr : outer.back());
        last = entry;
        if (!is_choice) outer.push_back(entry);
    }
    return before;
}

std::string status_of(const CatalogEntry& entry) {
    if (entry.state == TranslationState::untranslated) return "untranslated";
    return entry.state == TranslationState::review ? "review" : "translated";
}

TranslationChecker checker_for(const Program& program, const SheetHooks& hooks) {
    const auto [custom, self_closing, names] = hooks.text_names();
    StringSet variables(names.begin(), names.end());
    for (const Statement* statement : program.statements()) {
        if (const auto* definition = statement->as<DefineStatement>();
            definition != nullptr && definition->store.empty())
            variables.insert(definition->name);
    }
    return {StringSet(custom.begin(), custom.end()), StringSet(self_closing.begin(), self_closing.end()),
            std::move(variables)};
}

}  // namespace

void export_translation(const TranslationCatalog& catalog, const std::filesystem::path& file) {
    const auto hooks = python_hooks<SheetHooks>();
    StringMap<std::string> names;
    const auto name_of = [&](const std::string& speaker) -> const std::string& {
        const auto [name, is_new] = names.try_emplace(speaker);
        if (is_new && !speaker.empty()) name->second = hooks.name_of_speaker(speaker, "");
        return name->second;
    };
    const std::vector<const CatalogEntry*> entries = in_reading_order(catalog);
    const std::vector<const CatalogEntry*> before = lines_before(catalog.program, entries);
    std::vector<SheetHooks::ExportedRow> rows;
    for (std::size_t at = 0; at < entries.size(); ++at) {
        const CatalogEntry& entry = *entries[at];
        std::string context;
        if (before[at] != nullptr) {
            const std::string& name = name_of(before[at]->speaker);
            context = fmt::format("{}{}{}", name, name.empty() ? "" : ": ", before[at]->original);
        }
        rows.emplace_back(entry.id, entry.speaker, name_of(entry.speaker), context, entry.original, entry.translation,
                          status_of(entry), entry.earlier, entry.place.file->name(), entry.place.line,
                          export_stamp(catalog.request.language, entry));
    }
    hooks.write_translation(file, rows, catalog.request.language);
}

TranslationChanges read_translation(const TranslationCatalog& catalog, const std::filesystem::path& file,
                                    const std::string& shown_as) {
    const auto hooks = python_hooks<SheetHooks>();
    auto [read, problems] = hooks.read_translation(file);
    std::vector<SheetRow> rows;
    rows.reserve(read.size());
    for (SheetHooks::ImportedRow& row : read)
        rows.push_back(std::apply([](auto&... field) { return SheetRow{std::move(field)...}; }, row));
    SheetImport result = import_sheet(catalog, std::move(rows), checker_for(catalog.program, hooks));
    for (const auto& [number, message] : result.problems) problems.emplace_back(number, message);
    if (!problems.empty()) {
        std::ranges::stable_sort(problems, {}, [](const auto& problem) { return std::get<0>(problem); });
        std::string text;
        for (const auto& [number, message] : problems)
            text += fmt::format("{}{}: {}\n", shown_as, number > 0 ? fmt::format(":{}", number) : "", message);
        throw GameError(text + "nothing was imported");
    }
    for (const auto& [number, message] : result.notes) fmt::print("{}:{}: note: {}\n", shown_as, number, message);
    return std::move(result.changes);
}

}  // namespace emaki
