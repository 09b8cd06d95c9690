#include "script/translation_catalog.h"

#include <fmt/format.h>

#include <algorithm>

#include "script/characters.h"
#include "script/script_names.h"
#include "script/script_string.h"
#include "script/translation_rewording.h"

namespace emaki {
namespace {

struct OriginalLine {
    const SayStatement* say;
    Place place;
};

std::vector<OriginalLine> original_lines(const Program& program, const TranslationUnit& unit) {
    std::vector<OriginalLine> lines;
    if (unit.first->is<TranslateStatement>()) {
        for (const Statement* line : lines_in(program, *unit.first))
            lines.push_back({line->as<SayStatement>(), line->place});
    } else if (const auto* menu = unit.last->as<MenuStatement>()) {
        lines.push_back({unit.line(), menu->prompt_place});
    } else if (unit.line() != nullptr) {
        lines.push_back({unit.line(), unit.last->place});
    }
    return lines;
}

/// The say statements among some canonical code.
std::vector<SayParts> says_of(const std::vector<std::string>& code) {
    std::vector<SayParts> says;
    for (const std::string& line : code) {
        if (const SayParts parts(line); !parts.literal.empty() && !precedes_a_line(line)) says.push_back(parts);
    }
    return says;
}

Wording wording_of(std::string_view identifier, const std::vector<std::string>& code) {
    Wording wording{label_part(identifier).value_or("")};
    const std::vector<SayParts> says = says_of(code);
    wording.speaker = says.empty() ? "voice" : says.back().speaker();
    wording.text = says.empty() ? fmt::to_string(fmt::join(code, " ")) : says.back().text();
    return wording;
}

/// An identifier that the author has chosen stays when its line changes, so only the block's comments show that.
RecordedOriginal outdated_under_own_identifier(const TranslationUnit& unit, const Statement& block) {
    if (const auto* group = unit.first->as<TranslateStatement>()) {
        std::vector<std::string> code;
        const std::vector<std::string> all = unit.code();
        for (std::size_t at = 0; at < all.size(); ++at) {
            if (group->block[at].is<SayStatement>()) code.push_back(all[at]);
        }
        const RecordedOriginal recorded = read_recorded_original(block, code.size());
        const std::vector<SayParts> then = says_of(recorded.code);
        const std::vector<SayParts> now = says_of(code);
        const bool is_record = !then.empty() && !now.empty() && then.front().head == now.front().head;
        return is_record && !std::ranges::equal(then, now, {}, &SayParts::literal, &SayParts::literal)
                   ? recorded
                   : RecordedOriginal();
    }
    if (unit.line() == nullptr || unit.line()->id.empty()) return {};
    const RecordedOriginal recorded = read_recorded_original(block);
    if (recorded.code.empty() || SayParts(recorded.code.back()).tail.find(" id ") == std::string_view::npos) return {};
    std::vector<std::string> code = unit.code();
    code.erase(
        std::remove_if(code.begin(), code.end() - 1, [](const std::string& line) { return !precedes_a_line(line); }),
        code.end() - 1);
    return std::ranges::equal(code, recorded.code, {}, without_outer_spaces, without_outer_spaces) ? RecordedOriginal()
                                                                                                   : recorded;
}

/// The literal that a mark for review quotes.
SayParts quoted_in(std::string_view mark) {
    return SayParts(mark.substr(std::min(mark.size(), kReviewMark.size() + kReviewReason.size())));
}

bool is_translated(const TranslateStringsStatement::Entry& entry) {
    if (entry.new_text.empty()) return false;
    return entry.new_text != entry.old_text || !find_same_mark(written_strings(entry).second).empty();
}

void read_string_entry(const TranslateStringsStatement::Entry& written, CatalogEntry& entry) {
    if (!is_translated(written)) return;
    const std::string_view mark = find_review_mark(comments_above(written.place));
    entry.translation = written.new_text;
    entry.is_stranded = written.old_text != entry.original;
    entry.state = !mark.empty() || entry.is_stranded ? TranslationState::review : TranslationState::translated;
    if (const std::string_view literal = quoted_in(mark).literal; !literal.empty()) {
        entry.earlier = python_string_value(literal.substr(1, literal.size() - 2));
    } else if (entry.is_stranded) {
        entry.earlier = written.old_text;
    }
}

}  // namespace

std::string short_script_name(std::string_view name) {
    constexpr std::string_view kFolder = "game/";
    return std::string(name.substr(name.starts_with(kFolder) ? kFolder.size() : 0));
}

TranslationCatalog::TranslationCatalog(const Program& program, const TranslationIndex& index,
                                       const std::vector<SourceText>& strings, const TranslationRequest& request)
    : program(program), request(request) {
    WrittenStrings written;
    for (const Statement* statement : program.statements()) {
        const auto* block = statement->as<TranslateStringsStatement>();
        if (block == nullptr || block->language != request.language) continue;
        for (const TranslateStringsStatement::Entry& entry : block->entries) {
            written[entry.old_text] = &entry;
            written_strings_.push_back(&entry);
        }
    }
    for (const TranslationUnit& unit : index.units()) {
        if (is_translation_file(*unit.place().file) ||
            (unit.line() != nullptr && request.ignored_speakers.contains(unit.line()->who.text)))
            continue;
        Dialogue dialogue{&unit, index.translation_of(unit, request.language)};
        if (dialogue.block != nullptr) dialogue.outdated = outdated_under_own_identifier(unit, *dialogue.block);
        dialogue_.push_back(std::move(dialogue));
    }
    find_stranded_blocks(index);
    for (Dialogue& dialogue : dialogue_) add_entries(dialogue, written);
    add_strings(strings, written);
    find_stranded_strings();
}

std::string TranslationCatalog::target_of(const SourceFile& source) const {
    std::string_view name = source.name();
    // `renpy.load_string` takes any name, and one that leads out of the game must not lead out of tl/.
    const bool climbs = name.starts_with("../") || name.find("/../") != std::string_view::npos;
    if (climbs || name.starts_with("emaki/") || !name.starts_with(request.scripts_prefix)) {
        name = "common.rpy";
    } else {
        name.remove_prefix(request.scripts_prefix.size());
    }
    return fmt::format("{}tl/{}/{}.rpy", request.scripts_prefix, request.language, script_stem(name));
}

void TranslationCatalog::find_stranded_blocks(const TranslationIndex& index) {
    std::vector<const Statement*> blocks;
    bool any_stranded = false;
    for (const Statement* statement : program.translations()) {
        const auto* block = statement->as<TranslateStatement>();
        if (block == nullptr || block->language != request.language) continue;
        blocks.push_back(statement);
        any_stranded |= index.find(block->identifier) == nullptr;
    }
    if (!any_stranded || std::ranges::all_of(dialogue_, [](const Dialogue& one) { return one.block != nullptr; }))
        return;

    std::vector<Wording> now;
    std::unordered_map<const Statement*, int> users;
    for (const Dialogue& dialogue : dialogue_) {
        const TranslationUnit& unit = *dialogue.unit;
        users[dialogue.block] = static_cast<int>(now.size());
        Wording& wording = now.emplace_back(wording_of(unit.identifier, unit.code()));
        wording.file = short_script_name(unit.place().file->name());
        wording.line = unit.place().line;
        if (dialogue.block != nullptr || unit.first->is<TranslateStatement>()) wording.match = 0;
    }
    std::vector<Wording> earlier;
    std::vector<const Statement*> listed;
    for (const Statement* block : blocks) {
        const std::string& identifier = block->as<TranslateStatement>()->identifier;
        Wording wording;
        if (const auto user = users.find(block); user != users.end()) {
            wording.match = user->second;
        } else {
            const RecordedOriginal recorded = read_recorded_original(*block);
            if (recorded.code.empty() || index.find(identifier) != nullptr) continue;
            wording = wording_of(identifier, recorded.code);
        }
        const SourceLocation place = find_recorded_place(comments_above(block->place));
        wording.file = short_script_name(place.file);
        wording.line = place.line;
        wording.list = block->place.file->name();
        earlier.push_back(std::move(wording));
        listed.push_back(block);
    }
    match_rewordings(earlier, now);
    for (std::size_t at = 0; at < earlier.size(); ++at) {
        if (earlier[at].match < 0 || users.contains(listed[at])) continue;
        dialogue_[earlier[at].match].block = listed[at];
        dialogue_[earlier[at].match].outdated = read_recorded_original(*listed[at]);
    }
}

void TranslationCatalog::add_entries(Dialogue& dialogue, const WrittenStrings& written) {
    const TranslationUnit& unit = *dialogue.unit;
    const std::vector<OriginalLine> originals = original_lines(program, unit);
    dialogue.first_entry = entries_.size();
    if (originals.empty()) return;
    std::vector<const Statement*> lines;
    std::string_view mark;
    bool is_stranded = false;
    if (dialogue.block != nullptr) {
        lines = lines_in(program, *dialogue.block);
        mark = find_review_mark(opening_comments(*dialogue.block));
        const std::string& identifier = dialogue.block->as<TranslateStatement>()->identifier;
        is_stranded = identifier != unit.identifier && identifier != unit.alternate;
    }
    const std::vector<SayParts> recorded = says_of(dialogue.outdated.code);
    dialogue.entries = dialogue.block != nullptr ? lines.size() : originals.size();
    for (std::size_t part = 0; part < dialogue.entries; ++part) {
        const auto& [say, place] = originals[std::min(part, originals.size() - 1)];
        CatalogEntry& entry = entries_.emplace_back(CatalogEntry{unit.identifier, speaker_of(*say), say->what, place});
        if (part > 0) entry.id += fmt::format("#{}", part + 1);
        entry.is_split = dialogue.entries != originals.size();
        const SayParts* then = recorded.empty() ? nullptr : &recorded[std::min(part, recorded.size() - 1)];
        const std::string made_for = then != nullptr ? then->text() : entry.original;
        const std::string_view text =
            dialogue.block != nullptr ? std::string_view(lines[part]->as<SayStatement>()->what) : "";
        entry.is_copy = dialogue.block != nullptr && text == made_for && find_same_mark(lines[part]->source).empty();
        // Ren'Py can write its stubs empty.
        if (!text.empty() && !entry.is_copy) {
            const bool reworded = made_for != entry.original || (then != nullptr && then->speaker() != entry.speaker);
            entry.translation = text;
            entry.state = reworded || !mark.empty() ? TranslationState::review : TranslationState::translated;
            entry.earlier = quoted_in(mark).text();
            if (entry.earlier.empty() && reworded) entry.earlier = made_for;
            entry.is_stranded = is_stranded;
        } else if (const auto string = written.find(entry.original);
                   string != written.end() && is_translated(*string->second)) {
            entry.translation = string->second->new_text;
            entry.state = TranslationState::translated;
        }
    }
}

void TranslationCatalog::add_strings(const std::vector<SourceText>& own, const WrittenStrings& written) {
    StringSet texts;
    StringSet ids;
    for (const std::vector<SourceText>* list : {&own, &request.strings}) {
        for (const SourceText& text : *list) {
            if (!texts.insert(text.text).second) continue;
            std::string id = "string_" + translation_digest({text.text});
            if (!ids.insert(id).second) id += fmt::format("_{}", strings_.size());
            const auto found = written.find(text.text);
            strings_.push_back({found != written.end() ? found->second : nullptr, entries_.size()});
            entries_.push_back({std::move(id), "", text.text, text.place});
            if (found != written.end()) read_string_entry(*found->second, entries_.back());
        }
    }
}

void TranslationCatalog::find_stranded_strings() {
    std::vector<Wording> now;
    std::unordered_map<std::string_view, int> in_use;
    for (const String& string : strings_) {
        const CatalogEntry& entry = entries_[string.entry];
        in_use[entry.original] = static_cast<int>(now.size());
        now.push_back({target_of(*entry.place.file), "", entry.original, short_script_name(entry.place.file->name()),
                       entry.place.line, string.written != nullptr ? 0 : -1});
    }
    std::vector<Wording> earlier;
    std::vector<const TranslateStringsStatement::Entry*> listed;
    for (const TranslateStringsStatement::Entry* written : written_strings_) {
        const auto user = in_use.find(written->old_text);
        const SourceLocation place = find_recorded_place(comments_above(written->place));
        if (user == in_use.end() && place.file.empty() && !is_translated(*written)) continue;
        const std::string& file = written->place.file->name();
        // One with no comment of its place was written by hand, for a string that the game has not marked.
        earlier.push_back({file, "", written->old_text, short_script_name(place.file), place.line,
                           user != in_use.end() ? user->second : -1, file, !place.file.empty()});
        listed.push_back(written);
    }
    match_rewordings(earlier, now);
    for (std::size_t at = 0; at < earlier.size(); ++at) {
        if (earlier[at].match < 0 || in_use.contains(listed[at]->old_text)) continue;
        String& string = strings_[earlier[at].match];
        string.written = listed[at];
        read_string_entry(*string.written, entries_[string.entry]);
    }
}

TranslationProgress progress_of(const TranslationCatalog& catalog) {
    TranslationProgress progress;
    const auto count = [&](const CatalogEntry& entry, const TranslationUnit* unit) {
        if (entry.original.empty()) return;
        const bool lacks = entry.state == TranslationState::untranslated || entry.is_stranded;
        if (!lacks && entry.state != TranslationState::review) return;
        (lacks ? progress.untranslated : progress.to_review)
            .push_back(
                {entry.place, unit != nullptr && unit->line() != nullptr ? unit->code().back() : entry.original});
    };
    for (const TranslationCatalog::Dialogue& dialogue : catalog.dialogue()) {
        for (std::size_t part = 0; part < dialogue.entries; ++part)
            count(catalog.entries()[dialogue.first_entry + part], dialogue.unit);
    }
    for (const TranslationCatalog::String& string : catalog.strings()) count(catalog.entries()[string.entry], nullptr);
    return progress;
}

}  // namespace emaki
