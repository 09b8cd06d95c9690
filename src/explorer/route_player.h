#pragma once

#include "explorer/auto_player.h"
#include "interact/live_input.h"

namespace emaki::explore {

/// Set by hand while a route is replayed, and real from then on.
class RouteClock final : public Clock {
public:
    [[nodiscard]] double now() const override { return real_ ? by_hand.now() + real_->now() : by_hand.now(); }
    void release() { real_.emplace(); }
    [[nodiscard]] bool is_released() const { return real_.has_value(); }

    ManualClock by_hand;

private:
    std::optional<SteadyClock> real_;
};

/// Replays a route in the window, and then leaves the game to the person there.
class RoutePlayer final : public AutoPlayer {
public:
    RoutePlayer(RouteClock& clock, LiveInput& person, RouteFile file)
        : AutoPlayer(clock.by_hand), clock_(clock), person_(person), file_(std::move(file)) {}

    /// Until a game ends that the route does not go on from. Returns false if it has quit.
    bool play();

    void wait(double deadline, bool settled, Inbox& inbox) override;
    void hold(double time) override;
    [[nodiscard]] bool is_live() const override { return clock_.is_released(); }
    void reach(const Statement& statement) override;
    bool wants_snapshot(const Statement& /*statement*/) override { return true; }
    bool goes_past(const Statement& statement, const ScriptError& error) override;

private:
    const Offer* decide(const Situation& situation) override;
    [[nodiscard]] bool is_done() const { return next_ == file_.route.size(); }
    [[nodiscard]] bool launches_next() const { return !is_done() && file_.route[next_].move.begins_game(); }
    void hand_over(std::string_view why);

    RouteClock& clock_;
    LiveInput& person_;
    RouteFile file_;
    std::size_t next_ = 0;
    bool at_goal_ = false;
};

}  // namespace emaki::explore
