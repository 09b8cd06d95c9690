#include "script/translation_import.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "script/characters.h"
#include "script/translation_rewording.h"

namespace emaki {
namespace {

/// For comparing. A sheet cannot tell a carriage return in a text from one of its own, and LibreOffice drops tabs.
std::string as_in_a_sheet(std::string text) {
    std::erase(text, '\t');
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at)) {
        text.replace(at, text.compare(at, 2, "\r\n") == 0 ? 2 : 1, "\n");
    }
    return text;
}

std::string stamp_digest(const std::string& translation, bool review) {
    return translation_digest({as_in_a_sheet(translation), review ? "review" : ""});
}

bool is_worded_alike(const SheetRow& row, const std::string& original) {
    return without_outer_spaces(as_in_a_sheet(row.original)) == without_outer_spaces(as_in_a_sheet(original));
}

std::string_view block_of(std::string_view id) { return id.substr(0, id.find('#')); }

bool is_string_id(std::string_view id, std::string_view speaker) {
    return speaker.empty() && label_part(id) == "string_";
}

class SheetImporter {
public:
    SheetImporter(const TranslationCatalog& catalog, std::vector<SheetRow> rows, const RowChecker& check)
        : catalog_(catalog), entries_(catalog.entries()), rows_(std::move(rows)), check_(check) {
        for (std::size_t at = 0; at < entries_.size(); ++at) by_id_.emplace(entries_[at].id, at);
        for (const CatalogEntry& entry : entries_) originals_.insert(entry.original);
        for (const TranslationCatalog::Dialogue& dialogue : catalog.dialogue()) {
            if (dialogue.block != nullptr) blocks_.emplace(dialogue.unit->identifier, dialogue.block);
        }
    }

    SheetImport run() {
        // A translator may have sorted the sheet.
        if (std::ranges::all_of(rows_, [](const SheetRow& row) { return row.line > 0; }))
            std::ranges::stable_sort(rows_, {}, [](const SheetRow& row) { return std::tie(row.file, row.line); });
        follow_rewordings(false);
        follow_rewordings(true);
        std::ranges::stable_sort(rows_, {}, &SheetRow::number);
        for (const SheetRow& row : rows_) {
            if (!without_outer_spaces(row.translation).empty()) take(row);
        }
        return std::move(result_);
    }

private:
    /// Finds today's identifiers for the rows of dialogue, or of strings, whose own are gone.
    void follow_rewordings(bool strings) {
        const auto wording = [&](const std::string& id, const std::string& speaker, const std::string& text,
                                 const std::string& file, int line) {
            return Wording{strings ? file : label_part(id).value_or(""), speaker, text, file, line, -1, file};
        };
        std::vector<Wording> now;
        std::vector<const CatalogEntry*> listed;
        StringMap<int> positions;
        StringMap<int> by_earlier;
        for (const CatalogEntry& entry : entries_) {
            if (entry.speaker.empty() != strings || block_of(entry.id) != entry.id) continue;
            positions.emplace(entry.id, now.size());
            now.push_back(wording(entry.id, entry.speaker, entry.original, entry.place.file->name(), entry.place.line));
            if (!entry.earlier.empty()) by_earlier.emplace(now.back().group + entry.earlier, listed.size());
            listed.push_back(&entry);
        }
        std::vector<Wording> earlier;
        std::vector<const SheetRow*> asking;
        StringSet seen;
        for (const SheetRow& row : rows_) {
            if (block_of(row.id) != row.id || !seen.insert(row.id).second) continue;
            const auto known = positions.find(row.id);
            const bool is_gone = !by_id_.contains(row.id) && !blocks_.contains(row.id) && label_part(row.id) &&
                                 !row.original.empty() && is_string_id(row.id, row.speaker) == strings;
            if (known == positions.end() && !is_gone) continue;
            earlier.push_back(wording(row.id, row.speaker, row.original, row.file, row.line));
            asking.push_back(is_gone ? &row : nullptr);
            if (!is_gone) now[earlier.back().match = known->second].match = 0;
        }
        // The language's files may know already.
        for (Wording& old : earlier) {
            const auto marked = old.match < 0 ? by_earlier.find(old.group + old.text) : by_earlier.end();
            if (marked != by_earlier.end() && now[marked->second].match < 0) now[old.match = marked->second].match = 0;
        }
        match_rewordings(earlier, now);
        for (std::size_t at = 0; at < earlier.size(); ++at) {
            if (asking[at] != nullptr && earlier[at].match >= 0)
                renamed_[asking[at]->id] = listed[earlier[at].match]->id;
        }
    }

    void refuse(const SheetRow& row, std::string message) {
        result_.problems.emplace_back(row.number, std::move(message));
    }

    [[nodiscard]] static bool is_unedited(const SheetRow& row) {
        const auto is_stamped = [&](bool review) {
            return row.review.value_or(review) == review &&
                   row.stamp.ends_with(':' + stamp_digest(row.translation, review));
        };
        return is_stamped(false) || is_stamped(true);
    }

    void take(const SheetRow& row) {
        if (row.id.empty()) return refuse(row, "this row has a translation but no id");
        const auto renamed = renamed_.find(block_of(row.id));
        const bool has_moved = renamed != renamed_.end();
        const auto found = by_id_.find(has_moved ? renamed->second + row.id.substr(renamed->first.size()) : row.id);
        if (found == by_id_.end()) return take_stray(row);
        const auto [first, is_first] = taken_.emplace(found->second, &row);
        if (is_first) return take(row, found->second, has_moved);
        if (first->second->translation != row.translation)
            refuse(row, fmt::format("'{}' has another translation at {}", row.id, first->second->number));
    }

    void take_stray(const SheetRow& row) {
        if (is_unedited(row)) return;
        if (const auto block = blocks_.find(block_of(row.id)); block != blocks_.end()) {
            const Place& place = block->second->place;
            return refuse(row, fmt::format("the block at {}:{} has no line for '{}': edit it there", place.file->name(),
                                           place.line, row.id));
        }
        refuse(row, fmt::format("the game has no line with the id '{}': if the line was cut, delete this row", row.id));
    }

    void take(const SheetRow& row, std::size_t position, bool has_moved) {
        const CatalogEntry& entry = entries_[position];
        const bool is_translated = entry.state != TranslationState::untranslated;
        const bool was_marked = entry.state == TranslationState::review;
        const bool same_text = is_translated && as_in_a_sheet(row.translation) == as_in_a_sheet(entry.translation);
        const bool differs = !row.original.empty() && !is_worded_alike(row, entry.original);
        // An identifier with a digest stands for one wording.
        const bool is_reworded = differs && (has_moved || !label_part(block_of(row.id)));
        TranslationChange change{same_text ? entry.translation : row.translation,
                                 is_reworded || row.review.value_or(was_marked && same_text),
                                 is_reworded ? row.original : ""};

        const bool is_reviewed_since = is_reworded && entry.state == TranslationState::translated;
        const bool changes_nothing =
            same_text && (change.review == was_marked || is_reviewed_since || is_unedited(row));
        if (changes_nothing && !(has_moved && entry.is_stranded)) return;
        if (changes_nothing) change.review = was_marked;
        if (differs && !is_reworded && originals_.contains(row.original)) {
            return refuse(row, fmt::format("the original in this row is not that of '{}', which is {}", row.id,
                                           python_literal(entry.original)));
        }
        if (!same_text) {
            if (is_translated && !may_replace(row, entry, is_reviewed_since)) return;
            for (std::string& problem : check_(row, entry)) refuse(row, std::move(problem));
        }
        result_.changes.emplace(position, std::move(change));
    }

    /// Whether the row takes the place of another translation. Tells of work that was done since the export.
    bool may_replace(const SheetRow& row, const CatalogEntry& entry, bool is_reviewed_since) {
        const std::string& language = catalog_.request.language;
        if (const std::string other = row.stamp.substr(0, row.stamp.rfind(':')); !other.empty() && other != language) {
            refuse(row, fmt::format("this row was exported from {}, and would replace a translation into {}", other,
                                    language));
            return false;
        }
        const auto note = [&](std::string message) { result_.notes.emplace_back(row.number, std::move(message)); };
        if (is_reviewed_since) {
            note("this line was reworded since the export, and the game's translation of the new wording stays");
            return false;
        }
        if (is_unedited(row)) {
            note("the game's translation has changed since the export, and stays; clear the row's stamp to replace it");
            return false;
        }
        if (row.review && row.stamp != export_stamp(language, entry))
            note(fmt::format("this replaces {}, which is newer than the export", python_literal(entry.translation)));
        return true;
    }

    const TranslationCatalog& catalog_;
    const std::vector<CatalogEntry>& entries_;
    std::vector<SheetRow> rows_;
    const RowChecker& check_;
    StringMap<std::size_t> by_id_;
    StringMap<const Statement*> blocks_;
    std::unordered_set<std::string_view> originals_;
    StringMap<std::string> renamed_;
    std::map<std::size_t, const SheetRow*> taken_;
    SheetImport result_;
};

}  // namespace

std::string export_stamp(std::string_view language, const CatalogEntry& entry) {
    if (entry.state == TranslationState::untranslated) return fmt::format("{}:", language);
    return fmt::format("{}:{}", language, stamp_digest(entry.translation, entry.state == TranslationState::review));
}

SheetImport import_sheet(const TranslationCatalog& catalog, std::vector<SheetRow> rows, const RowChecker& check) {
    return SheetImporter(catalog, std::move(rows), check).run();
}

}  // namespace emaki
