#pragma once

#include <optional>
#include <string>

#include "base/clock.h"

union SDL_Event;

namespace emaki {

/// Game controllers, as named events such as `pad_a_press`. They cannot end a wait, and so have to be polled.
class Controllers {
public:
    explicit Controllers(const Clock& clock) : clock_(clock) {}

    /// Puts what has changed in SDL's queue.
    void poll();
    /// The time by which to poll again.
    [[nodiscard]] double next_poll() const;
    /// The name of the event, if it is a controller's and has one.
    std::optional<std::string> take(const SDL_Event& event);
    [[nodiscard]] double next_repeat() const { return repeat_at_; }
    /// The name of a held control's event, if it is time to repeat it.
    std::optional<std::string> take_repeat();

private:
    std::optional<std::string> note_change(const char* control, std::string_view change);

    const Clock& clock_;
    std::string held_control_;  // The event that repeats.
    double repeat_at_ = kNever;
    double used_at_ = -kNever;
    int stick_sides_[6] = {};
    int open_count_ = 0;
    bool started_ = false;
};

}  // namespace emaki
