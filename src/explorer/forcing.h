#pragma once

#include <deque>
#include <unordered_set>

#include "explorer/offers.h"
#include "explorer/story_map.h"

namespace emaki::explore {

/// Finds ways past what stops the search, such as a game of skill: first what a called screen could return or jump to,
/// then each unreached label, and last each branch that stayed shut, from the state that is nearest to it.
class Forcing {
public:
    struct Push {
        int state = 0;
        Move move;
    };

    /// With `from_the_end` it takes labels in the opposite order, so that two explorers share the work.
    Forcing(const Program& program, const StoryMap& map, const OfferHooks& hooks, bool from_the_end);

    /// Of the states known so far, this one has most of what `statement` has done.
    void note_state(const Statement& statement, int state) { nearest_[statement.index] = state; }
    /// In `state`, a called screen or a Python block waits for a result.
    void note_question(const Statement& statement, int state);
    /// Empty if all has been tried.
    std::optional<Push> next();

private:
    void plan_answers(const Statement& question, int state);
    void plan_labels();
    void plan_branches();
    void plan_entry(const Statement& entry, int state, bool is_called);
    [[nodiscard]] bool is_wanted(const Statement& label) const;
    /// The reached statement that leads to it by the fewest steps, with no other label between. Null if there is none.
    [[nodiscard]] const Statement* reached_before(const Statement& label) const;
    [[nodiscard]] int state_near(const Statement& statement) const;

    const Program& program_;
    const StoryMap& map_;
    const OfferHooks& hooks_;
    bool from_the_end_;
    std::vector<int> nearest_;  // By statement.
    std::unordered_multimap<const Statement*, const Statement*> predecessors_;
    std::deque<std::pair<const Statement*, int>> questions_;
    std::unordered_set<const Statement*> asked_;
    std::unordered_set<const Statement*> tried_;
    std::deque<Push> planned_;
};

}  // namespace emaki::explore
