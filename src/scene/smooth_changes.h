#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/clock.h"
#include "base/string_map.h"
#include "scene/value.h"

namespace emaki {

/// Named tweens of dicts of numbers, each through a list of states. They move only when `update` is called.
class SmoothChanges {
public:
    /// Keys with their numbers, and `KEY_time_func` keys with a warper's name or a function.
    using State = std::vector<std::pair<std::string, Value>>;

    struct Leg {
        State state;
        double seconds = 0;
        std::function<void()> on_end;  ///< May be empty. It may start and update changes.
    };

    /// Receives each value: a float if either end is one, else an `absolute`.
    using Sink = std::function<void(const std::string& key, const Value& value)>;

    explicit SmoothChanges(const Clock& clock) : clock_(clock) {}

    /// Gives `sink` the first state at once. Throws std::invalid_argument, and starts nothing, if the states differ in
    /// their keys or a value, time or time function is bad.
    void start(const std::string& name, const State& first, std::vector<Leg> legs, Sink sink);
    /// For a change that has been restored: as if its present leg had begun that long ago.
    void set_elapsed(std::string_view name, double seconds);
    /// In its present leg. 0 for one that is not running.
    [[nodiscard]] double elapsed(std::string_view name) const;
    void update(std::string_view name);
    [[nodiscard]] bool ended(std::string_view name) const { return !running_.contains(name); }
    void clear() { running_.clear(); }

    /// Counts the calls of `update` that found a running change, so that a screen can tell that it drives one.
    [[nodiscard]] std::uint64_t live_updates() const { return live_updates_; }

private:
    struct Change;

    const Clock& clock_;
    StringMap<std::shared_ptr<Change>> running_;
    std::uint64_t live_updates_ = 0;
};

}  // namespace emaki
