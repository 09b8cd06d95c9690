#include "explorer/state_graph.h"

#include <algorithm>
#include <limits>

#include "explorer/fingerprint.h"

namespace emaki::explore {
namespace {

/// Captions may be made from variables without end.
constexpr int kMostNewAtOneStatement = 400;
/// A button that stays on screen is offered at every statement, and mostly does the same.
constexpr int kMostNewOfOneButton = 3;

std::uint64_t key_of(const Offer& offer) {
    const std::hash<std::string> hash;
    return mix(mix(mix(static_cast<unsigned>(offer.move.kind), offer.move.twin), hash(offer.move.text)),
               hash(offer.effect));
}

bool stays(const Offer& offer) { return !offer.passing || (offer.aside && offer.move.kind != Move::Kind::link); }

std::uint64_t option_key(const Offer& offer, const Statement* statement) {
    return mix(mix(key_of(offer), reinterpret_cast<std::uintptr_t>(statement)), offer.aside ? 1 : 0);
}

std::uint64_t family_key(const Offer& offer, const Statement* statement) {
    return stays(offer) ? key_of(offer) : reinterpret_cast<std::uintptr_t>(statement);
}

}  // namespace

int StateGraph::option_for(const Offer& offer, const Statement* statement) {
    const auto [known, is_unknown] = option_numbers_.try_emplace(option_key(offer, statement), options.size());
    if (!is_unknown) return known->second;
    const auto [family, is_first] = family_numbers_.try_emplace(family_key(offer, statement), families_.size());
    if (is_first) families_.push_back({.most = stays(offer) ? kMostNewOfOneButton : kMostNewAtOneStatement});
    options.push_back(
        {offer.move, statement, offer.aside, offer.effect.find("Start('start')") != std::string::npos, family->second});
    if (!offer.move.begins_game()) by_statement_[statement].push_back(known->second);
    return known->second;
}

std::span<const int> StateGraph::options_at(const Statement* statement) const {
    const auto found = by_statement_.find(statement);
    return found != by_statement_.end() ? found->second : std::span<const int>();
}

bool StateGraph::is_new(int option) const {
    const Family& family = families_[options[option].family];
    return options[option].taken == 0 && family.taken < family.most;
}

bool StateGraph::would_be_new(const Offer& offer, const Statement* statement) const {
    const auto family = family_numbers_.find(family_key(offer, statement));
    if (family == family_numbers_.end()) return true;
    const Family& known = families_[family->second];
    return std::max(known.queued, known.taken) < known.most && !option_numbers_.contains(option_key(offer, statement));
}

void StateGraph::note_queued(int option) {
    options[option].queued = true;
    ++families_[options[option].family].queued;
}

void StateGraph::note_taken(int option) {
    if (options[option].taken++ == 0) ++families_[options[option].family].taken;
}

int StateGraph::find(std::uint64_t fingerprint) const {
    const auto found = by_fingerprint_.find(fingerprint);
    return found != by_fingerprint_.end() ? found->second : -1;
}

int StateGraph::add(std::uint64_t fingerprint, State state) {
    state.depth = depth_of(state.from);
    states.push_back(std::move(state));
    return by_fingerprint_[fingerprint] = static_cast<int>(states.size()) - 1;
}

int StateGraph::add_apart(State state) {
    const int number = static_cast<int>(states.size());
    state.depth = depth_of(state.from);
    states[state.from.state].edges.emplace_back(state.from.turn, number);
    states.push_back(std::move(state));
    return number;
}

int StateGraph::cost_of(const Turn& turn) const {
    return options[turn.option].move.kind == Move::Kind::advance ? 0 : 1;
}

int StateGraph::depth_of(const Arrival& arrival) const {
    return arrival.state < 0 ? 0 : states[arrival.state].depth + cost_of(arrival.turn);
}

void StateGraph::connect(const Arrival& from, int state) {
    if (from.state < 0) return;
    if (from.state == state) {
        ++options[from.turn.option].fruitless;
        return;
    }
    const Option& next = options[states[state].exits.front().option];
    std::vector<const Statement*>& leads_to = options[from.turn.option].leads_to;
    if (!next.move.begins_game() && std::ranges::count(leads_to, next.statement) == 0)
        leads_to.push_back(next.statement);
    auto& edges = states[from.state].edges;
    if (std::ranges::count(edges, state, &std::pair<Turn, int>::second) == 0) edges.emplace_back(from.turn, state);
    if (depth_of(from) >= states[state].depth) return;
    states[state].from = from;
    states[state].depth = depth_of(from);
}

void StateGraph::shorten() {
    for (State& state : states) state.depth = std::numeric_limits<int>::max();
    states.front().depth = 0;
    for (std::deque<int> pending{0}; !pending.empty();) {
        const int number = pending.front();
        pending.pop_front();
        for (const auto& [turn, next] : states[number].edges) {
            if (depth_of({number, turn}) >= states[next].depth) continue;
            states[next].from = {number, turn};
            states[next].depth = depth_of({number, turn});
            pending.insert(cost_of(turn) == 0 ? pending.begin() : pending.end(), next);
        }
    }
}

std::vector<Arrival> StateGraph::path_to(const Arrival& last) const {
    std::vector<Arrival> path;
    for (Arrival at = last; at.state >= 0; at = states[at.state].from) path.push_back(at);
    std::ranges::reverse(path);
    return path;
}

Step StateGraph::step_of(const Turn& turn) const {
    const Option& option = options[turn.option];
    Step step{.move = option.move, .dice = turn.dice};
    if (option.statement != nullptr) step.where = {option.statement->place.file->name(), option.statement->place.line};
    if (turn.passes >= 0) step.passes = turn.passes;
    return step;
}

}  // namespace emaki::explore
