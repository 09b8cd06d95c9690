#include "explorer/planner.h"

#include <algorithm>

namespace emaki::explore {
namespace {

/// What a run that tries a new option plays on for, in case that pays off a little later.
constexpr int kMostQuietTurns = 6;
constexpr int kMostTurnsInCircles = 300;
/// A screen's states are reached again by replaying the way there, so a long ramble through them costs twice.
constexpr int kMostFrontierTurnsInCircles = 1;
/// In waits. It makes an aim that only goes over old ground give way to the others.
constexpr int kCostOfAKnownState = 6;
constexpr int kTriesWithDice = 8;
constexpr int kMostGamesInARow = 8;

}  // namespace

void Planner::note_new_state(int state) {
    const State& added = graph_.states[state];
    in_new_state_ = true;
    if (!added.checkpoint.snapshot) {
        loose_ends_ = true;
        return;
    }
    const bool launches = graph_.options[added.exits.front().option].move.kind == Move::Kind::launch;
    if (launches && added.games > kMostGamesInARow) return;
    if (launches) launches_.push_back(state);
    for (int exit = 0; exit < std::ssize(added.exits); ++exit) {
        const int option = added.exits[exit].option;
        if (graph_.is_new(option) && !graph_.options[option].queued) {
            graph_.note_queued(option);
            fresh_.push_back({state, option});
        }
        if (graph_.options[option].aside) {
            loose_ends_ = true;
        } else {
            add_to_frontier(state, exit);
        }
    }
}

void Planner::add_to_frontier(int state, int exit) {
    const State& from = graph_.states[state];
    frontier_.push_back({from.depth, state, exit, from.exits[exit].tries});
    std::ranges::push_heap(frontier_, std::greater());
}

void Planner::note_dice_used(const Arrival& arrival) {
    loose_ends_ = true;
    const State& state = graph_.states[arrival.state];
    const auto exit = std::ranges::find(state.exits, arrival.turn.option, &State::Exit::option);
    if (exit != state.exits.end() && exit->tries < kTriesWithDice && state.checkpoint.snapshot)
        add_to_frontier(arrival.state, static_cast<int>(exit - state.exits.begin()));
}

void Planner::note_news() {
    turns_at_news_ = turns_;
    waits_at_news_ = waits_;
    quiet_turns_ = turns_in_circles_ = 0;
    const bool is_another = last_state_ >= 0 && (landmarks_.empty() || landmarks_.back() != last_state_);
    if (is_another && graph_.states[last_state_].checkpoint.snapshot) landmarks_.push_back(last_state_);
}

void Planner::note_wait() {
    ++waits_;
    ++work_.at(static_cast<std::size_t>(aim_));
}

Turn Planner::take(int state, int option) {
    State& from = graph_.states[state];
    if (const auto exit = std::ranges::find(from.exits, option, &State::Exit::option); exit != from.exits.end())
        ++exit->tries;
    graph_.note_taken(option);
    ++taken_[option];
    if (tour_) tour_->note_taken(option);
    last_state_ = state;
    in_new_state_ = false;
    ++turns_;
    ++quiet_turns_;
    ++turns_in_circles_;
    --turns_left_;
    note_wait();
    return {option, static_cast<std::uint32_t>(random_()), from.passes};
}

bool Planner::is_exhausted() {
    while (!frontier_.empty() &&
           graph_.states[frontier_.front().state].exits[frontier_.front().exit].tries > frontier_.front().tries) {
        std::ranges::pop_heap(frontier_, std::greater());
        frontier_.pop_back();
    }
    while (!fresh_.empty() && !graph_.is_new(fresh_.front().option)) fresh_.pop_front();
    return frontier_.empty() && fresh_.empty();
}

std::optional<Planner::Departure> Planner::next_run() {
    const int next_game = std::exchange(next_game_, -1);
    if (next_game >= 0 && aim_ == Aim::gate && gate_->outlasts_game && gates_.is_shut(*gate_) &&
        graph_.states[next_game].games <= kMostGamesInARow && turns_left_ > -kMostTurnsInCircles) {
        turns_left_ = std::max(turns_left_, graph_.depth_of(gate_->best));
        if (taken_[-1]++ < kMostGamesInARow) return Departure{next_game, wander(next_game)};
    }
    begin_other_run();
    if (const auto fresh = next_fresh()) return fresh;

    // The other aims share the work evenly.
    const auto is_behind = [&](Aim aim, Aim other) {
        return work_.at(static_cast<std::size_t>(aim)) <= work_.at(static_cast<std::size_t>(other));
    };
    std::optional<Departure> departure;
    if (is_behind(Aim::gate, Aim::walk)) departure = next_trial();
    if (!departure && is_behind(Aim::tour, Aim::walk)) departure = next_tour();
    if (!departure && is_behind(Aim::frontier, Aim::walk)) departure = next_on_frontier();
    return departure || launches_.empty() ? departure : next_walk();
}

void Planner::begin_other_run() {
    aim_ = Aim::fresh;
    taken_.clear();
    tour_.reset();
    quiet_turns_ = turns_in_circles_ = 0;
    habit_ = Habit::varied;
    curiosity_ = 0;
}

std::optional<Planner::Departure> Planner::next_fresh() {
    if (is_exhausted() || fresh_.empty()) return std::nullopt;
    aim_ = Aim::fresh;
    const Departure first = fresh_.front();
    fresh_.pop_front();
    return first;
}

std::optional<Planner::Departure> Planner::next_on_frontier() {
    if (is_exhausted() || frontier_.empty()) return std::nullopt;
    aim_ = Aim::frontier;
    // Breadth first gives short routes, but alone it would never get far into a wide story.
    const Untried untried = frontier_[chance(0.5) ? 0 : below(frontier_.size())];
    return Departure{untried.state, graph_.states[untried.state].exits[untried.exit].option};
}

Planner::Departure Planner::next_walk() {
    constexpr Habit kHabits[] = {Habit::varied,   Habit::varied,   Habit::varied, Habit::careless, Habit::careless,
                                 Habit::careless, Habit::stubborn, Habit::first,  Habit::last};
    constexpr double kCuriosities[] = {0, 0, 0.02, 0.1};
    aim_ = Aim::walk;
    habit_ = kHabits[below(std::size(kHabits))];
    curiosity_ = kCuriosities[below(std::size(kCuriosities))];
    const int state = chance(0.4)   ? launches_.front()
                      : chance(0.5) ? launches_.back()
                                    : launches_[below(launches_.size())];
    return {state, wander(state)};
}

/// Sets out from where a shut gate's condition held, from where there was news of late, or from the start.
std::optional<Planner::Departure> Planner::next_tour() {
    if (!gates_.any_is_met_and_shut()) return std::nullopt;
    constexpr std::size_t kLateLandmarks = 8;
    aim_ = Aim::tour;
    int state = launches_.back();
    if (Gate* gate = gates_.least_toured(); gate != nullptr && (gate->tours == 0 || chance(0.3))) {
        ++gate->tours;
        state = gate->holds_in;
    } else if (!landmarks_.empty() && chance(0.7)) {
        state = landmarks_[landmarks_.size() - 1 - below(std::min(landmarks_.size(), kLateLandmarks))];
    }
    tour_.emplace(graph_, gates_, state, static_cast<std::uint32_t>(random_()));
    // The gates cannot be measured until the state has been restored, so the first turn is a blind one.
    return Departure{state, wander(state)};
}

int Planner::lead_tour(int state) {
    const int option = tour_ && graph_.states[state].passes <= 1 ? tour_->choose(state) : -1;
    return option >= 0 ? option : wander(state);
}

float Planner::effect_of(int option) const {
    const auto known = gate_->effects.find(option);
    return known != gate_->effects.end() ? known->second : 0;
}

/// Plays the nearest miss again, from a state at which it could have done better, or else from any.
std::optional<Planner::Departure> Planner::next_trial() {
    gate_ = gates_.least_tried();
    if (gate_ == nullptr) return std::nullopt;
    aim_ = Aim::gate;
    const bool is_first = gate_->trials++ == 0;
    greed_ = is_first || chance(0.5) ? 1 : 0.3;
    noise_ = is_first || chance(0.5) ? 0 : chance(0.5) ? 0.05 : 0.3;

    const std::vector<Arrival> path = graph_.path_to(gate_->best);
    std::vector<std::pair<std::size_t, int>> better;
    std::size_t resumable = 0;
    for (; resumable < path.size() && graph_.states[path[resumable].state].checkpoint.snapshot; ++resumable) {
        for (const State::Exit& exit : graph_.states[path[resumable].state].exits) {
            if (effect_of(exit.option) < effect_of(path[resumable].turn.option))
                better.emplace_back(resumable, exit.option);
        }
    }
    std::size_t at = chance(0.3) ? resumable - 1 - below(std::min<std::size_t>(resumable, 3)) : below(resumable);
    const auto& exits = graph_.states[path[at].state].exits;
    int option = chance(0.1) ? exits[below(exits.size())].option : wander(path[at].state);
    if (!better.empty() && (is_first || chance(0.6)))
        std::tie(at, option) = better[is_first || chance(0.3) ? 0 : below(better.size())];

    guide_.clear();
    for (std::size_t later = at + 1; later < path.size(); ++later) {
        const int chosen = path[later].turn.option;
        guide_[graph_.options[chosen].statement].push_back(chosen);
    }
    constexpr int kSpareTurns = 30;
    turns_left_ = static_cast<int>(path.size() - at) + kSpareTurns;
    return Departure{path[at].state, option};
}

bool Planner::feels_curious() { return curiosity_ > 0 && chance(curiosity_ / 4); }

bool Planner::is_idle(int option) const {
    const Option& known = graph_.options[option];
    return known.fruitless >= 2 && known.fruitless * 10 >= known.taken * 9;
}

std::vector<int> Planner::usual_options(int state) const {
    std::vector<int> usual;
    for (const int strictness : {2, 1, 0}) {
        for (const State::Exit& exit : graph_.states[state].exits) {
            if ((strictness < 1 || !graph_.options[exit.option].aside) && (strictness < 2 || !is_idle(exit.option)))
                usual.push_back(exit.option);
        }
        if (!usual.empty()) break;
    }
    return usual;
}

int Planner::wander(int state) {
    const State& here = graph_.states[state];
    // Where the story keeps coming round to one wait, something besides a click must be the way on.
    const bool flows = here.passes >= 0;
    const bool in_circles = turns_in_circles_ > kMostQuietTurns && chance(flows ? 0.7 : 0.1);
    if (here.passes > 1 || in_circles || (curiosity_ > 0 && chance(flows ? 0.7 : curiosity_)))
        return here.exits[below(here.exits.size())].option;
    std::vector<int> usual = usual_options(state);
    const auto starts = [&](int option) { return graph_.options[option].starts_story; };
    if (const auto start = std::ranges::find_if(usual, starts); start != usual.end() && chance(0.9)) return *start;

    constexpr double kLoyalty = 0.9;
    if (habit_ == Habit::first && chance(kLoyalty)) return usual.front();
    if (habit_ == Habit::last && chance(kLoyalty)) return usual.back();
    std::rotate(usual.begin(), usual.begin() + static_cast<std::ptrdiff_t>(below(usual.size())), usual.end());
    const auto times = [&](int option) { return taken_[option]; };
    if (habit_ == Habit::stubborn && chance(kLoyalty)) return *std::ranges::max_element(usual, {}, times);
    return habit_ == Habit::varied && chance(kLoyalty) ? *std::ranges::min_element(usual, {}, times) : usual.front();
}

int Planner::steer(int state) {
    const std::vector<int> usual = usual_options(state);
    const auto& exits = graph_.states[state].exits;
    const auto effect = [&](int option) { return effect_of(option); };
    const int best = *std::ranges::min_element(usual, {}, effect);
    if (effect(best) < 0 && gate_->distance_now > 0 && chance(greed_)) {
        ++turns_left_;
        return best;
    }
    int option = -1;
    std::deque<int>& guide = guide_[graph_.options[best].statement];
    if (!guide.empty()) {
        if (std::ranges::count(exits, guide.front(), &State::Exit::option) > 0 && !chance(noise_))
            option = guide.front();
        guide.pop_front();
    }
    if (option < 0) option = wander(state);
    return effect(option) > 0 && effect(best) < effect(option) && chance(greed_) ? best : option;
}

int Planner::choose(int state) {
    const State& here = graph_.states[state];
    if (!in_new_state_ && aim_ != Aim::frontier) work_.at(static_cast<std::size_t>(aim_)) += kCostOfAKnownState;
    int first_new = -1;
    for (const State::Exit& exit : here.exits) {
        const Option& option = graph_.options[exit.option];
        if (!graph_.is_new(exit.option) || option.aside) continue;
        if (first_new < 0 || option.starts_story) first_new = exit.option;
    }
    const bool only_clicks_on = first_new >= 0 && graph_.options[first_new].move.kind == Move::Kind::advance;
    if (first_new >= 0 && (!only_clicks_on || aim_ == Aim::fresh)) return first_new;
    if (turns_in_circles_ > kMostTurnsInCircles) return -1;
    if (aim_ == Aim::gate && !gates_.is_shut(*gate_)) aim_ = Aim::fresh;
    if (aim_ == Aim::gate) return turns_left_ > 0 || quiet_turns_ <= kMostQuietTurns ? steer(state) : -1;
    if (aim_ == Aim::fresh && quiet_turns_ > kMostQuietTurns) return -1;
    if (aim_ == Aim::walk) return wander(state);
    if (aim_ == Aim::tour) return lead_tour(state);

    if (aim_ == Aim::frontier && turns_in_circles_ > kMostFrontierTurnsInCircles) return -1;
    std::vector<int> untried;
    for (const State::Exit& exit : here.exits) {
        if (exit.tries == 0 && !graph_.options[exit.option].aside) untried.push_back(exit.option);
    }
    return untried.empty() ? -1 : untried[below(untried.size())];
}

}  // namespace emaki::explore
