#include "explorer/gates.h"

#include <algorithm>

namespace emaki::explore {
namespace {

/// Each one that is watched is measured at every turn. Some of the room is kept for those that a trial is after.
constexpr std::size_t kMostWatchedUnasked = 200;
constexpr std::size_t kMostWatched = 300;

}  // namespace

Gates::Gates(const GateHooks& hooks, const StoryMap& map, const StateGraph& graph)
    : map_(map), graph_(graph), hooks_(hooks), watch_(hooks.make_gate_watch()) {
    std::vector<const Statement*> owners;
    for (const Statement* statement : map.statements()) {
        for (Branch& branch : branches_of(*statement)) {
            if (branch.conditions.empty() || branch.entry == nullptr || !map.contains(*branch.entry)) continue;
            const auto asks_persistent = [](const auto& condition) {
                return condition.first->text.find("persistent") != std::string::npos;
            };
            const bool outlasts = std::ranges::any_of(branch.conditions, asks_persistent);
            gates_.push_back({.branch = std::move(branch), .outlasts_game = outlasts});
            owners.push_back(statement);
        }
    }
    for (std::size_t index = 0; index < gates_.size(); ++index) by_owner_[owners[index]].push_back(&gates_[index]);
}

void Gates::watch(Gate& gate) {
    if (std::exchange(gate.watched, true)) return;
    if (watched_.size() == kMostWatched) {
        hooks_.drop_gate(watch_, number_of(*watched_.front()));
        watched_.front()->watched = false;
        watched_.erase(watched_.begin());
    }
    std::vector<Object> conditions;
    conditions.reserve(gate.branch.conditions.size());
    for (const auto& [code, wanted] : gate.branch.conditions)
        conditions.push_back(Object::tuple({Object::string(code->text), Object::boolean(wanted)}));
    gate.distance_now = hooks_.add_gate(watch_, number_of(gate), conditions);
    watched_.push_back(&gate);
}

bool Gates::note_reached(const Statement& statement, const Arrival& arrival) {
    const auto owned = by_owner_.find(&statement);
    if (owned == by_owner_.end()) return false;
    bool nearer = false;
    std::erase_if(owned->second, [&](const Gate* gate) { return !is_shut(*gate); });
    for (Gate* gate : owned->second) {
        // One that is not watched is measured once it has a trial.
        const double distance =
            gate->watched ? hooks_.measure_gate(watch_, number_of(*gate)) : std::numeric_limits<float>::max();
        const bool shorter = distance == gate->distance && graph_.depth_of(arrival) < graph_.depth_of(gate->best);
        if (distance >= gate->distance && !shorter) continue;
        nearer = nearer || !shorter;
        gate->distance = distance;
        gate->best = arrival;
    }
    return nearer;
}

void Gates::learn(int option, int state) {
    std::erase_if(watched_, [&](Gate* gate) {
        gate->watched = is_shut(*gate);
        if (!gate->watched) hooks_.drop_gate(watch_, number_of(*gate));
        return !gate->watched;
    });
    for (; watched_.size() < kMostWatchedUnasked && next_to_watch_ < gates_.size(); ++next_to_watch_) {
        if (is_shut(gates_[next_to_watch_])) watch(gates_[next_to_watch_]);
    }
    if (watched_.empty()) return;
    for (const auto& [number, distance] : hooks_.changed_gates(watch_).pairs()) {
        Gate& gate = gates_[static_cast<std::size_t>(number.as_number())];
        const double before = std::exchange(gate.distance_now, distance.as_number());
        if (option >= 0) gate.effects[option] = static_cast<float>(gate.distance_now - before);
    }
    if (state < 0 || !graph_.states[state].checkpoint.snapshot) return;
    for (Gate* gate : watched_) {
        if (gate->distance_now == 0) gate->holds_in = state;
    }
}

Gate* Gates::least_tried() {
    Gate* least = nullptr;
    for (Gate& gate : gates_) {
        if (is_met_and_shut(gate) && (least == nullptr || gate.trials < least->trials)) least = &gate;
    }
    if (least != nullptr) watch(*least);
    return least;
}

Gate* Gates::least_toured() {
    Gate* least = nullptr;
    for (Gate* gate : watched_) {
        if (is_met_and_shut(*gate) && gate->holds_in >= 0 && (least == nullptr || gate->tours < least->tours))
            least = gate;
    }
    return least;
}

bool Gates::any_is_met_and_shut() const {
    return std::ranges::any_of(gates_, [&](const Gate& gate) { return is_met_and_shut(gate); });
}

}  // namespace emaki::explore
