#pragma once

#include <map>

#include "explorer/gates.h"

namespace emaki::explore {

/// Finds its way round one game by what earlier runs have shown of where each option leads. It makes for the gates
/// whose conditions now hold, then for what brings others nearer to holding, then for what this game has done least. So
/// it gathers the flags of a story that comes round again, which no single trial or random walk would.
class Tour {
public:
    /// It goes on with the game that has led to `state`.
    Tour(const StateGraph& graph, const Gates& gates, int state, std::uint32_t seed);

    /// One of the state's options; -1 if there are only asides.
    int choose(int state);
    void note_taken(int option);

private:
    /// From an option to the statement of the next wait.
    using Leg = std::pair<int, const Statement*>;

    void note_arrival(const State& state);
    [[nodiscard]] std::unordered_map<int, double> attractions() const;
    [[nodiscard]] double reluctance(int option, const std::unordered_map<int, double>& attractions) const;

    const StateGraph& graph_;
    const Gates& gates_;
    std::uint32_t seed_;
    std::unordered_map<int, int> taken_;     // By option.
    std::unordered_map<int, int> absences_;  // The times in a row that its statement has not offered it.
    std::map<Leg, int> misses_;              // The times in a row that the option has led elsewhere.
    int last_ = -1;
};

}  // namespace emaki::explore
