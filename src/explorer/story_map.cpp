#include "explorer/story_map.h"

#include <algorithm>

namespace emaki::explore {
namespace {

const Statement* enter(const StoryBlock& block, const Statement& owner) {
    return block.empty() ? owner.next : &block.front();
}

template <class... Kinds>
bool is_any(const Statement& statement) {
    return (... || (statement.as<Kinds>() != nullptr));
}

bool is_played(const Statement& statement) {
    if (const auto* python = statement.as<PythonStatement>()) return !python->early;
    if (const auto* translation = statement.as<TranslateStatement>()) return translation->language.empty();
    if (const auto* custom = statement.as<CustomStatement>())
        return custom->phase != CustomStatement::Phase::execute_init;
    return !is_any<InitStatement, RawStatement, TranslateStringsStatement, TranslateSetupStatement, TestCaseStatement>(
        statement);
}

bool is_name_byte(char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || byte == '.' || (byte & 0x80) != 0;
}

/// Whether what follows a name at the start of a string makes it the first part of a longer one: "day" + n, "day%d".
bool goes_on(std::string_view rest) {
    if (rest.starts_with('%') || rest.starts_with("{}") || rest.starts_with("{0")) return true;
    const std::size_t next = rest.find_first_not_of(' ', 1);
    return next != std::string_view::npos && (rest[0] == '"' || rest[0] == '\'') && rest[next] == '+';
}

}  // namespace

std::vector<Branch> branches_of(const Statement& statement) {
    std::vector<Branch> branches;
    if (const auto* menu = statement.as<MenuStatement>()) {
        for (const MenuItem& item : menu->items) {
            if (item.is_caption) continue;
            branches.push_back({enter(item.block, statement), {}, item.text});
            if (item.condition) branches.back().conditions.emplace_back(&item.condition, true);
        }
        Branch none{statement.next};
        for (const Branch& branch : branches) {
            if (branch.conditions.empty() && !menu->set) return branches;
            if (!branch.conditions.empty()) none.conditions.emplace_back(branch.conditions.front().first, false);
        }
        branches.push_back(std::move(none));
    } else if (const auto* choice = statement.as<IfStatement>()) {
        Branch rest{statement.next};
        for (const auto& branch : choice->branches) {
            branches.push_back({enter(branch.block, statement), rest.conditions, "else"});
            if (!branch.condition) return branches;
            branches.back().conditions.emplace_back(&branch.condition, true);
            branches.back().caption = "if " + branch.condition.text;
            // A very long chain would take room by the square of its length.
            constexpr std::size_t kMostConditions = 16;
            if (rest.conditions.size() < kMostConditions) rest.conditions.emplace_back(&branch.condition, false);
        }
        branches.push_back(std::move(rest));
    } else if (const auto* loop = statement.as<WhileStatement>()) {
        branches.push_back(
            {enter(loop->block, statement), {{&loop->condition, true}}, "while " + loop->condition.text});
        if (loop->condition.text != "True") branches.push_back({statement.next, {{&loop->condition, false}}});
    }
    return branches;
}

std::vector<const Statement*> successors_of(const Statement& statement) {
    std::vector<const Statement*> after;
    if (const auto* jump = statement.as<JumpStatement>()) {
        after = {jump->target.statement};
    } else if (const auto* call = statement.as<CallStatement>()) {
        after = {call->target.statement, statement.next};
    } else if (const auto* translation = statement.as<TranslateStatement>()) {
        after = {translation->language.empty() ? enter(translation->block, statement) : statement.next};
    } else if (is_any<MenuStatement, IfStatement, WhileStatement>(statement)) {
        for (const Branch& branch : branches_of(statement)) after.push_back(branch.entry);
    } else if (statement.as<ReturnStatement>() == nullptr) {
        after = {statement.next};
    }
    if (const auto* custom = statement.as<CustomStatement>()) {
        for (const StoryBlock& block : custom->blocks) after.push_back(enter(block, statement));
    }
    std::erase(after, nullptr);
    return after;
}

std::span<const Statement* const> statements_from(const Program& program, const Statement* first) {
    constexpr std::size_t kReach = 60;
    const std::span<const Statement* const> all = program.statements();
    const auto rest = all.subspan(first != nullptr && first->index >= 0 ? first->index : all.size());
    return rest.first(std::min(kReach, rest.size()));
}

const Statement* find_definition(const Program& program, std::string_view name) {
    for (const Statement* statement : program.statements()) {
        const auto* definition = statement->as<DefineStatement>();
        if (definition != nullptr &&
            name == (definition->store.empty() ? "" : definition->store + ".") + definition->name)
            return statement;
    }
    return nullptr;
}

StoryMap::StoryMap(const Program& program) : flags_(program.statements().size()) {
    for (const ParsedFile& file : program.files()) {
        if (!file.from_engine) add(file.statements);
    }
    for (const char* name : {"start", "splashscreen", "before_main_menu", "main_menu"})
        spread_from(program.find_label(name));
    spread_from_names(program);
}

void StoryMap::add(const StoryBlock& block) {
    for (const Statement& statement : block) {
        if (statement.index < 0 || !is_played(statement)) continue;
        statements_.push_back(&statement);
        flags_[statement.index] |= kInStory;
        if (statement.is<SayStatement>()) ++lines_[statement.label];
        statement.visit([&](const auto& node) {
            if constexpr (requires { node.block; }) add(node.block);
            if constexpr (requires { node.items; }) {
                for (const auto& item : node.items) add(item.block);
            } else if constexpr (requires { node.branches; }) {
                for (const auto& branch : node.branches) add(branch.block);
            } else if constexpr (requires { node.blocks; }) {
                for (const StoryBlock& inner : node.blocks) add(inner);
            }
        });
    }
}

void StoryMap::spread_from(const Statement* first) {
    std::vector<const Statement*> pending{first};
    while (!pending.empty()) {
        const Statement* statement = pending.back();
        pending.pop_back();
        if (statement == nullptr || statement->index >= std::ssize(flags_) || is_reachable(*statement)) continue;
        flags_[statement->index] |= kReachable;
        reachable_ += contains(*statement) ? 1 : 0;
        std::ranges::copy(successors_of(*statement), std::back_inserter(pending));
    }
}

/// Screens, links and Python reach labels by strings.
void StoryMap::spread_from_names(const Program& program) {
    constexpr std::size_t kShortestPrefix = 3;
    StringSet prefixes;
    for (const ParsedFile& file : program.files()) {
        const std::string_view text = file.from_engine ? std::string_view() : file.source->text();
        for (std::size_t at = 0; (at = text.find_first_of("\"':", at)) != std::string_view::npos;) {
            const std::size_t first = ++at;
            while (at < text.size() && is_name_byte(text[at])) ++at;
            const std::string_view name = text.substr(first, at - first);
            if (at == first || at == text.size()) continue;
            if (text[at] == '"' || text[at] == '\'' || text[at] == '}') spread_from(program.find_label(name));
            if (name.size() >= kShortestPrefix && goes_on(text.substr(at))) prefixes.emplace(name);
        }
    }
    for (const auto& [name, label] : program.labels()) {
        for (std::size_t length = kShortestPrefix; length < name.size() && !prefixes.empty(); ++length) {
            if (prefixes.contains(std::string_view(name).substr(0, length))) spread_from(label);
        }
    }
}

bool StoryMap::mark_reached(const Statement& statement, bool by_force) {
    if (!contains(statement)) return false;
    if (!by_force) flags_[statement.index] &= ~kForced;
    if (is_reached(statement)) return false;
    spread_from(&statement);
    flags_[statement.index] |= by_force ? kReached | kForced : kReached;
    ++reached_;
    return true;
}

std::size_t StoryMap::forced() const {
    return std::ranges::count_if(statements_, [&](const Statement* statement) { return is_forced(*statement); });
}

int StoryMap::lines_under(const Statement* label) const {
    const auto found = lines_.find(label);
    return found != lines_.end() ? found->second : 0;
}

}  // namespace emaki::explore
