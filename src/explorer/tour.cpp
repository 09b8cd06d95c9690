#include "explorer/tour.h"

#include <algorithm>
#include <queue>
#include <unordered_set>

#include "explorer/fingerprint.h"

namespace emaki::explore {
namespace {

// Costs, in turns.
constexpr double kPullOfAnOpenGate = 40;
constexpr double kPullOfAnUntriedOption = 30;
constexpr double kPullOfALead = 20;
constexpr double kCostOfARepeat = 15;
constexpr double kCostOfAMiss = 8;
constexpr double kMostWhim = 4;

constexpr std::size_t kMostStatementsAhead = 200;

}  // namespace

Tour::Tour(const StateGraph& graph, const Gates& gates, int state, std::uint32_t seed)
    : graph_(graph), gates_(gates), seed_(seed) {
    for (const Arrival& arrival : graph.path_to(graph.states[state].from)) {
        if (graph.options[arrival.turn.option].move.begins_game()) taken_.clear();
        ++taken_[arrival.turn.option];
    }
}

void Tour::note_taken(int option) {
    ++taken_[option];
    last_ = option;
}

void Tour::note_arrival(const State& state) {
    const Statement* here = graph_.statement_of(state);
    if (last_ >= 0) {
        for (const Statement* next : graph_.options[last_].leads_to) {
            int& misses = misses_[{last_, next}];
            misses = next == here ? 0 : misses + 1;
        }
    }
    for (const int option : graph_.options_at(here)) {
        int& absences = absences_[option];
        absences = std::ranges::count(state.exits, option, &State::Exit::option) > 0 ? 0 : absences + 1;
    }
}

std::unordered_map<int, double> Tour::attractions() const {
    std::unordered_map<int, double> pulls;
    const auto pull = [&](int option, double strength) { pulls[option] = std::max(pulls[option], strength); };
    for (const Gate* gate : gates_.watched()) {
        if (gate->distance_now == 0) {
            if (gate->best.state >= 0) pull(gate->best.turn.option, kPullOfAnOpenGate);
            continue;
        }
        for (const auto& [option, change] : gate->effects) {
            if (change < 0) pull(option, kPullOfALead);
        }
    }
    return pulls;
}

double Tour::reluctance(int option, const std::unordered_map<int, double>& attractions) const {
    const auto value_in = [&](const auto& table) {
        const auto found = table.find(option);
        return found != table.end() ? found->second : 0;
    };
    constexpr std::uint64_t kSteps = 1024;
    const double whim = kMostWhim * static_cast<double>(mix(seed_, option) % kSteps) / kSteps;
    const double pull = std::max(value_in(attractions), graph_.is_new(option) ? kPullOfAnUntriedOption : 0);
    return kCostOfARepeat * (value_in(taken_) + value_in(absences_)) + whim - pull;
}

/// Nearest first, over the statements that lie ahead, for the option that is most worth the way there.
int Tour::choose(int state) {
    struct Way {
        double cost;
        int first;  // The option here that it begins with.
        const Statement* end;
    };
    const auto is_longer = [](const Way& one, const Way& other) {
        return std::pair(one.cost, one.first) > std::pair(other.cost, other.first);
    };
    std::priority_queue<Way, std::vector<Way>, decltype(is_longer)> ways;
    const State& here = graph_.states[state];
    note_arrival(here);
    const std::unordered_map<int, double> pulls = attractions();
    std::pair best{std::numeric_limits<double>::infinity(), -1};
    const auto consider = [&](int option, double cost, int first) {
        if (graph_.options[option].aside) return;
        best = std::min(best, {cost + reluctance(option, pulls), first});
        if (const auto absent = absences_.find(option); absent != absences_.end())
            cost += kCostOfAMiss * absent->second;
        for (const Statement* next : graph_.options[option].leads_to) {
            const auto missed = misses_.find({option, next});
            ways.push({cost + 1 + (missed != misses_.end() ? kCostOfAMiss * missed->second : 0), first, next});
        }
    };
    for (const State::Exit& exit : here.exits) consider(exit.option, 0, exit.option);
    for (std::unordered_set met{graph_.statement_of(here)}; !ways.empty() && met.size() < kMostStatementsAhead;) {
        const Way way = ways.top();
        ways.pop();
        if (!met.insert(way.end).second) continue;
        for (const int option : graph_.options_at(way.end)) consider(option, way.cost, way.first);
    }
    return best.second;
}

}  // namespace emaki::explore
