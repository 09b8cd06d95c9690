#include "script/translation_index.h"

#include <fmt/format.h>
#include <md5.h>

#include <algorithm>
#include <array>
#include <unordered_set>
#include <utility>

#include "script/characters.h"
#include "script/translation_text.h"

namespace emaki {
namespace {

std::string quoted_dialogue(std::string_view text) {
    std::string quoted = "\"";
    char previous = 0;
    for (const char byte : text) {
        if (byte == '\\' || byte == '"' || byte == '\n' || (byte == ' ' && previous == ' ')) quoted += '\\';
        quoted += byte == '\n' ? 'n' : byte;
        previous = byte;
    }
    return quoted + '"';
}

/// `(a,b = 2,)` becomes `(a, b=2)`.
std::string canonical_arguments(std::string_view list) {
    std::vector<std::string> arguments;
    const auto add = [&](std::string_view argument) {
        const std::size_t name_end = end_of_word(argument, 0);
        const std::string_view rest = without_outer_spaces(argument.substr(name_end));
        if (name_end > 0 && rest.starts_with('=') && !rest.starts_with("==")) {
            arguments.push_back(
                fmt::format("{}={}", argument.substr(0, name_end), without_outer_spaces(rest.substr(1))));
        } else if (!argument.empty()) {
            arguments.emplace_back(argument);
        }
    };
    int depth = 0;
    for (std::size_t at = 0, start = 1; at < list.size();) {
        const char byte = list[at];
        depth += static_cast<int>(is_opening_bracket(byte)) - static_cast<int>(is_closing_bracket(byte));
        if (depth == 0 || (depth == 1 && byte == ',')) {
            add(without_outer_spaces(list.substr(start, at - start)));
            start = at + 1;
        }
        at = is_quote_byte(byte) ? end_of_string(list, at) : at + 1;
    }
    return fmt::format("({})", fmt::join(arguments, ", "));
}

std::string canonical_line(const SayStatement& say) {
    std::string code = say.who ? say.who.text + ' ' : "";
    for (const std::string& attribute : say.attributes) code += attribute + ' ';
    if (!say.temporary_attributes.empty()) code += "@ ";
    for (const std::string& attribute : say.temporary_attributes) code += attribute + ' ';
    code += quoted_dialogue(say.what);
    if (!say.interact) code += " nointeract";
    if (!say.id.empty()) code += " id " + say.id;
    if (say.arguments) code += ' ' + canonical_arguments(say.arguments.text);
    if (say.with) code += " with " + say.with.text;
    return code;
}

/// A say statement, or a menu's prompt.
const SayStatement* line_of(const Statement& statement) {
    const auto* menu = statement.as<MenuStatement>();
    return menu != nullptr ? menu->prompt.get() : statement.as<SayStatement>();
}

/// A monologue's `{clear}` does not count.
bool goes_with_a_line(const Statement& statement) {
    if (const auto* custom = statement.as<CustomStatement>())
        return custom->translatable && custom->phase == CustomStatement::Phase::execute && custom->blocks.empty();
    const auto* nvl = statement.as<NvlStatement>();
    return statement.is<VoiceStatement>() ||
           (nvl != nullptr && nvl->verb == NvlStatement::Verb::clear && statement.source.starts_with("nvl") &&
            statement.source.ends_with("clear"));
}

std::string canonical_line(const Statement& statement) {
    if (const SayStatement* say = line_of(statement)) return canonical_line(*say);
    if (statement.is<NvlStatement>() && !statement.source.starts_with("nvl")) return "nvl clear";
    // Ren'Py keeps the spaces that follow such a statement. The source is a view of the file, which ends in a NUL.
    const char* end = statement.source.data() + statement.source.size();
    while (*end == ' ') ++end;
    return {statement.source.data(), end};
}

/// Whether a deferred block, though it was linked after `other`, stands before it in the order of the scripts.
bool is_loaded_late(const Program& program, const Statement& block, const Statement& other) {
    const ParsedFile* file = program.find_file(block.place.file->name());
    return file->is_partial &&
           std::pair(file, block.place.line) < std::pair(program.find_file(other.place.file->name()), other.place.line);
}

}  // namespace

std::string translation_digest(const std::vector<std::string>& code) {
    std::string text;
    for (const std::string& line : code) text.append(line).append("\r\n");
    std::array<char, MD5_DIGEST_STRING_LENGTH> digits{};
    return {MD5Data(reinterpret_cast<const std::uint8_t*>(text.data()), text.size(), digits.data()), 8};
}

std::vector<std::string> canonical_code(const StoryBlock& block) {
    std::vector<std::string> lines;
    for (const Statement& statement : block) lines.push_back(canonical_line(statement));
    return lines;
}

const SayStatement* TranslationUnit::line() const { return line_of(*last); }

Place TranslationUnit::place() const {
    const auto* menu = first->as<MenuStatement>();
    return menu != nullptr ? menu->prompt_place : first->place;
}

std::vector<std::string> TranslationUnit::code() const {
    if (const auto* block = first->as<TranslateStatement>()) return canonical_code(block->block);
    std::vector<std::string> lines;
    for (const Statement* statement = first; statement <= last; ++statement)
        lines.push_back(canonical_line(*statement));
    return lines;
}

class TranslationIndex::Builder {
public:
    explicit Builder(TranslationIndex& index) : index_(index), statements_(index.program_.statements()) {}

    void build() {
        std::unordered_set<const SourceFile*> engine_files;
        for (const ParsedFile& file : index_.program_.files()) {
            if (file.from_engine) engine_files.insert(file.source.get());
        }
        // The index is made of every line, but needs none of them afterwards.
        std::vector<bool> was_folded;
        for (const Statement* statement : statements_) was_folded.push_back(statement->is_folded());
        const SourceFile* file = nullptr;
        bool from_engine = false;
        for (int at = 0; at < std::ssize(statements_);) {
            const Statement& statement = *statements_[at];
            if (std::exchange(file, statement.place.file) != statement.place.file) {
                label_ = alternate_ = {};
                from_engine = engine_files.contains(file);
            }
            const int end = from_engine ? at + 1 : take(statement);
            for (; at < end; ++at) {
                if (was_folded[at]) statements_[at]->fold();
            }
        }
    }

private:
    /// Returns the index of the next statement to look at.
    int take(const Statement& statement) {
        if (const auto* label = statement.as<LabelStatement>(); label != nullptr && !label->hide) {
            alternate_ = label->name.starts_with('_') ? std::string_view(label->name) : std::string_view();
            if (alternate_.empty()) label_ = label->name;
        }
        if (const auto* translation = statement.as<TranslateStatement>()) return take_block(statement, *translation);
        if (line_of(statement) == nullptr && !goes_with_a_line(statement)) return statement.index + 1;

        TranslationUnit unit{.first = &statement, .last = &statement};
        while (goes_with_a_line(*unit.last) && unit.last->next == unit.last + 1 &&
               (goes_with_a_line(*unit.last->next) || line_of(*unit.last->next) != nullptr)) {
            unit.last = unit.last->next;
        }
        const std::string digest = translation_digest(unit.code());
        const SayStatement* line = unit.line();
        unit.identifier = line != nullptr && !line->id.empty() ? line->id : unused_identifier(label_, digest);
        if (!alternate_.empty()) unit.alternate = unused_identifier(alternate_, digest);
        const int end = unit.last->index + 1;
        add(std::move(unit), end);
        return end;
    }

    int take_block(const Statement& owner, const TranslateStatement& translation) {
        const int end = owner.index + 1 + static_cast<int>(statements_in(index_.program_, owner).size());
        if (translation.language.empty()) {
            add({translation.identifier, {}, &owner, &owner}, end);
        } else {
            for (int at = owner.index + 1; at < end; ++at) index_.memberships_[at].translation = owner.index;
        }
        return end;
    }

    std::string unused_identifier(std::string_view label, const std::string& digest) {
        std::string base = label.empty() ? digest : fmt::format("{}_{}", label, digest);
        std::ranges::replace(base, '.', '_');
        std::string identifier = base;
        while (index_.by_identifier_.contains(identifier)) identifier = fmt::format("{}_{}", base, ++repeats_[base]);
        return identifier;
    }

    void add(TranslationUnit unit, int end) {
        const auto number = static_cast<int>(index_.units_.size());
        for (int at = unit.first->index; at < end; ++at) index_.memberships_[at].unit = number;
        index_.by_identifier_.emplace(unit.identifier, number);
        if (!unit.alternate.empty()) index_.by_identifier_.emplace(unit.alternate, number);
        index_.units_.push_back(std::move(unit));
    }

    TranslationIndex& index_;
    const std::vector<const Statement*>& statements_;
    std::string_view label_;
    std::string_view alternate_;
    StringMap<int> repeats_;
};

TranslationIndex::TranslationIndex(const Program& program)
    : program_(program), memberships_(program.statements().size()) {
    Builder(*this).build();
}

TranslationIndex::Membership TranslationIndex::membership_of(const Statement& statement) const {
    // After a reload, a story may still be running statements of the program before.
    const auto at = static_cast<std::size_t>(statement.index);
    return at < memberships_.size() && program_.statements()[at] == &statement ? memberships_[at] : Membership();
}

const TranslationUnit* TranslationIndex::find(std::string_view identifier) const {
    const auto found = by_identifier_.find(identifier);
    return found != by_identifier_.end() ? &units_[found->second] : nullptr;
}

const TranslationUnit* TranslationIndex::unit_of(const Statement& statement) const {
    const int unit = membership_of(statement).unit;
    return unit >= 0 ? &units_[unit] : nullptr;
}

const Statement* TranslationIndex::translation_around(const Statement& statement) const {
    const int owner = membership_of(statement).translation;
    return owner >= 0 ? program_.statements()[owner] : nullptr;
}

const Statement* TranslationIndex::translation_of(const TranslationUnit& unit, std::string_view language) const {
    if (language.empty()) return nullptr;
    auto blocks = by_language_.find(language);
    if (blocks == by_language_.end()) {
        blocks = by_language_.try_emplace(std::string(language)).first;
        for (const Statement* statement : program_.translations()) {
            const auto* block = statement->as<TranslateStatement>();
            if (block == nullptr || block->language != language) continue;
            const Statement*& last = blocks->second[block->identifier];
            if (last == nullptr || !is_loaded_late(program_, *statement, *last)) last = statement;
        }
    }
    auto found = blocks->second.find(unit.identifier);
    if (found == blocks->second.end()) found = blocks->second.find(unit.alternate);
    return found != blocks->second.end() ? found->second : nullptr;
}

}  // namespace emaki
