#pragma once

#include "base/clock.h"
#include "base/string_map.h"
#include "interact/display.h"
#include "interact/input_source.h"

union SDL_Event;

namespace emaki {

/// The mouse, the keyboard and game controllers, through SDL.
class LiveInput final : public InputSource {
public:
    LiveInput(const Clock& clock, Display& display, const Params& params)
        : clock_(clock), display_(display), params_(params) {}

    void wait(double deadline, bool settled, Inbox& inbox) override;
    void hold(double time) override;
    [[nodiscard]] bool is_live() const override { return true; }

private:
    void take(const SDL_Event& event, Inbox& inbox);
    void take_mouse(const SDL_Event& event, Inbox& inbox);
    void take_controller(const SDL_Event& event, Inbox& inbox);
    InputEvent& add(InputEvent::Type type, Inbox& inbox) const;

    const Clock& clock_;
    Display& display_;
    const Params& params_;
    double pointer_used_at_ = 0;
    Vec2 mouse_{-1, -1};
    std::string held_control_;  // The controller event that repeats.
    double repeat_at_ = kNever;
    int stick_sides_[6] = {};
    bool pointer_hidden_ = false;
    bool controllers_started_ = false;
};

}  // namespace emaki
