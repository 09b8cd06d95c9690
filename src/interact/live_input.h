#pragma once

#include "base/clock.h"
#include "base/string_map.h"
#include "interact/controllers.h"
#include "interact/display.h"
#include "interact/input_source.h"
#include "interact/touch.h"
#include "platform/native_window.h"

union SDL_Event;

namespace emaki {

/// The mouse, a finger, the keyboard and game controllers, through SDL.
class LiveInput final : public InputSource {
public:
    LiveInput(const Clock& clock, Display& display, const Params& params)
        : clock_(clock), display_(display), params_(params), controllers_(clock) {}

    void wait(double deadline, bool settled, Inbox& inbox) override;
    void hold(double time) override;
    bool is_closing() override;
    [[nodiscard]] bool is_live() const override { return true; }

private:
    void sleep_until(double deadline);
    void take(const SDL_Event& event, Inbox& inbox);
    void take_window(const SDL_Event& event, Inbox& inbox);
    void take_text(std::string text, Inbox& inbox);
    void take_unfinished_text(std::string text, Inbox& inbox);
    void take_mouse(const SDL_Event& event, Inbox& inbox);
    void take_finger(const SDL_Event& event, Inbox& inbox);
    InputEvent& add(InputEvent::Type type, Inbox& inbox) const;

    const Clock& clock_;
    Display& display_;
    const Params& params_;
    Controllers controllers_;
    Touch touch_;
    double pointer_used_at_ = 0;
    Vec2 mouse_{-1, -1};
    NativeEvent native_;      // Of the key that comes next.
    bool composing_ = false;  // The input method has unfinished text.
    bool took_text_ = false;  // At the last wait.
    bool pointer_hidden_ = false;
};

}  // namespace emaki
