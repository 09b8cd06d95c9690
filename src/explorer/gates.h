#pragma once

#include <limits>

#include "explorer/hooks.h"
#include "explorer/state_graph.h"
#include "explorer/story_map.h"

namespace emaki::explore {

/// A branch that a condition guards, and that has not been entered.
struct Gate {
    Branch branch;
    bool watched = false;
    bool outlasts_game = false;  ///< It asks about persistent data.
    int trials = 0;
    /// The nearest miss: how far its condition was from holding, and after which turn.
    double distance = std::numeric_limits<double>::infinity();
    Arrival best;
    /// As of the last `learn`, if it is watched.
    double distance_now = 0;
    int holds_in = -1;  ///< The latest state in which its condition held, wherever the story then was.
    int tours = 0;      ///< That have set out from such a state.
    /// By option: what taking it last added to the distance.
    std::unordered_map<int, float> effects;
};

/// Learns which options bring the game nearer to opening each gate. See python/emaki/tools/exploring/gates.py.
class Gates {
public:
    Gates(const GateHooks& hooks, const StoryMap& map, const StateGraph& graph);

    /// Call it before each statement. Returns whether that is a nearer miss than before.
    bool note_reached(const Statement& statement, const Arrival& arrival);
    /// The game is in `state`. Puts what has changed since the last call down to `option`. Either may be -1.
    void learn(int option, int state);

    /// Of those that have been met and are shut, the one that has had the fewest trials. Null if there is none.
    Gate* least_tried();
    /// Likewise for tours, of those whose condition has held somewhere.
    Gate* least_toured();
    [[nodiscard]] bool any_is_met_and_shut() const;
    [[nodiscard]] const std::vector<Gate*>& watched() const { return watched_; }
    [[nodiscard]] bool is_shut(const Gate& gate) const { return !map_.is_reached(*gate.branch.entry); }

private:
    void watch(Gate& gate);
    [[nodiscard]] bool is_met_and_shut(const Gate& gate) const { return gate.best.state >= 0 && is_shut(gate); }
    [[nodiscard]] std::ptrdiff_t number_of(const Gate& gate) const { return &gate - gates_.data(); }

    const StoryMap& map_;
    const StateGraph& graph_;
    const GateHooks& hooks_;
    Object watch_;
    std::vector<Gate> gates_;
    std::unordered_map<const Statement*, std::vector<Gate*>> by_owner_;
    std::vector<Gate*> watched_;
    std::size_t next_to_watch_ = 0;
};

}  // namespace emaki::explore
