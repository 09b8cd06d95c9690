#include "scene/smooth_changes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "base/nearest_name.h"
#include "scene/warpers.h"

namespace emaki {
namespace {

constexpr std::string_view kEasingSuffix = "_time_func";
/// Sums of times such as ten times 0.1 miss their total by far less than this.
constexpr double kTimeSlack = 1e-9;

using State = SmoothChanges::State;

/// A state, in the order of the change's keys.
struct Stop {
    std::vector<Value> values;
    std::vector<Value> easings;
};

void check_easing(const std::string& key, const Value& easing) {
    if (easing.is_none() || easing.foreign() != nullptr || find_warper(easing.text()) != nullptr) return;
    throw std::invalid_argument(fmt::format("{}: {} is not a time function.{}", key, easing.describe(),
                                            suggestion(easing.text(), warper_names())));
}

Stop read_stop(const State& state, const std::vector<std::string>& keys) {
    Stop stop{std::vector<Value>(keys.size()), std::vector<Value>(keys.size())};
    std::vector<std::string> odd;
    for (const auto& [name, value] : state) {
        const bool easing = name.ends_with(kEasingSuffix);
        const auto key = std::ranges::find(keys, name.substr(0, name.size() - (easing ? kEasingSuffix.size() : 0)));
        if (easing) {
            check_easing(name, value);
        } else if (!value.is_number() || !std::isfinite(value.number())) {
            throw std::invalid_argument(fmt::format("'{}' is {}, not a number", name, value.describe()));
        }
        if (key != keys.end()) {
            (easing ? stop.easings : stop.values)[key - keys.begin()] = value;
        } else if (!easing) {
            odd.push_back(name);
        }
    }
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (stop.values[index].is_none()) odd.push_back(keys[index]);
    }
    if (!odd.empty()) {
        throw std::invalid_argument(
            fmt::format("every state needs the same keys, but not all have '{}'", fmt::join(odd, "', '")));
    }
    return stop;
}

}  // namespace

struct SmoothChanges::Change {
    std::vector<std::string> keys;
    std::vector<Stop> stops;
    std::vector<Leg> legs;
    Sink sink;
    std::size_t leg = 0;
    double leg_start = 0;

    /// An empty `t` gives exactly the state that the leg starts from, or with `arrived` the one that it ends on.
    void write(std::optional<double> t, bool arrived = false) const {
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const Value& from = stops[leg].values[index];
            const Value& to = stops[leg + 1].values[index];
            double number = (arrived ? to : from).number();
            if (t) number += (to.number() - number) * warp(stops[leg + 1].easings[index], *t);
            const bool plain = from.is(Value::Type::kFloat) || to.is(Value::Type::kFloat);
            sink(keys[index], plain ? Value(number) : Value(Position{number, 0}));
        }
    }
};

void SmoothChanges::start(const std::string& name, const State& first, std::vector<Leg> legs, Sink sink) {
    if (legs.empty()) throw std::invalid_argument("there must be at least one state to end on");
    auto change = std::make_shared<Change>();
    for (const auto& entry : first) {
        if (!entry.first.ends_with(kEasingSuffix)) change->keys.push_back(entry.first);
    }
    change->stops.push_back(read_stop(first, change->keys));
    for (const Leg& leg : legs) {
        if (!(leg.seconds >= 0)) throw std::invalid_argument(fmt::format("a time cannot be {}", leg.seconds));
        change->stops.push_back(read_stop(leg.state, change->keys));
    }
    change->legs = std::move(legs);
    change->sink = std::move(sink);
    change->leg_start = clock_.now();
    change->write(std::nullopt);
    running_[name] = std::move(change);
}

void SmoothChanges::set_elapsed(std::string_view name, double seconds) {
    if (const auto found = running_.find(name); found != running_.end())
        found->second->leg_start = clock_.now() - seconds;
}

double SmoothChanges::elapsed(std::string_view name) const {
    const auto found = running_.find(name);
    return found != running_.end() ? clock_.now() - found->second->leg_start : 0;
}

void SmoothChanges::update(std::string_view name) {
    const auto found = running_.find(name);
    if (found == running_.end()) return;
    ++live_updates_;
    const std::shared_ptr<Change> change = found->second;
    const double now = clock_.now();
    // A callback may have replaced the change, or moved it on by an update of its own.
    for (auto at = found; at != running_.end() && at->second == change; at = running_.find(name)) {
        const Leg& leg = change->legs[change->leg];
        const double elapsed = now - change->leg_start;
        if (elapsed + kTimeSlack < leg.seconds) return change->write(std::max(elapsed, 0.0) / leg.seconds);
        change->write(std::nullopt, true);
        change->leg_start += leg.seconds;
        if (++change->leg == change->legs.size()) running_.erase(std::string(name));
        if (leg.on_end) leg.on_end();
    }
}

}  // namespace emaki
