#pragma once

#include <span>

#include "script/program.h"

namespace emaki::explore {

/// A way on from a statement that a condition or a choice decides.
struct Branch {
    const Statement* entry = nullptr;  ///< Null where the file ends.
    /// What must be true (or false) for it to be taken.
    std::vector<std::pair<const Code*, bool>> conditions;
    std::string caption;
};

/// Of a menu, an `if` or a `while`. Empty for any other statement.
std::vector<Branch> branches_of(const Statement& statement);
/// What may run next, as far as the script alone tells. A call leads both to its label and to what follows it.
std::vector<const Statement*> successors_of(const Statement& statement);

/// The `default` or `define` of a name such as "gold" or "shop.stock". Null if there is none.
const Statement* find_definition(const Program& program, std::string_view name);
/// It and the few that are written after it. Empty for null.
std::span<const Statement* const> statements_from(const Program& program, const Statement* first);

/// The statements that a player can be taken through, and which of them have been.
class StoryMap {
public:
    /// Init code, translations, testcases and the engine's own scripts are no part of the story.
    explicit StoryMap(const Program& program);

    /// In the order written.
    [[nodiscard]] const std::vector<const Statement*>& statements() const { return statements_; }
    [[nodiscard]] bool contains(const Statement& statement) const { return has(statement, kInStory); }
    [[nodiscard]] bool is_reached(const Statement& statement) const { return has(statement, kReached); }
    /// Whether a path leads to it, whatever its conditions, from the start or from a label that a string names.
    [[nodiscard]] bool is_reachable(const Statement& statement) const { return has(statement, kReachable); }
    /// Returns whether that is news.
    bool mark_reached(const Statement& statement, bool by_force = false);
    /// Whether every way that has reached it had a forced move.
    [[nodiscard]] bool is_forced(const Statement& statement) const { return has(statement, kForced); }
    [[nodiscard]] std::size_t forced() const;

    [[nodiscard]] std::size_t reached() const { return reached_; }
    [[nodiscard]] std::size_t reachable() const { return reachable_; }
    /// The lines of dialogue under a label.
    [[nodiscard]] int lines_under(const Statement* label) const;

private:
    enum Flag : std::uint8_t { kInStory = 1, kReachable = 2, kReached = 4, kForced = 8 };

    [[nodiscard]] bool has(const Statement& statement, Flag flag) const {
        return statement.index >= 0 && statement.index < std::ssize(flags_) && (flags_[statement.index] & flag) != 0;
    }
    void add(const StoryBlock& block);
    void spread_from(const Statement* first);
    void spread_from_names(const Program& program);

    std::vector<const Statement*> statements_;
    std::vector<std::uint8_t> flags_;
    std::unordered_map<const Statement*, int> lines_;
    std::size_t reached_ = 0;
    std::size_t reachable_ = 0;
};

}  // namespace emaki::explore
