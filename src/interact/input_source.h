#pragma once

#include <deque>

#include "scene/event.h"

namespace emaki {

/// What has happened since the event loop last looked.
struct Inbox {
    std::deque<InputEvent> events;
    std::vector<std::string> dropped_files;
    bool quit = false;
    bool may_be_closed = false;  ///< A page has been hidden, and will get no other warning.
    bool terminated = false;     ///< The system is ending the program.
    bool resized = false;        ///< Or it has entered or left fullscreen.
    bool exposed = false;
    bool minimized = false;  ///< This and the next last for as long as they are true.
    bool unfocused = false;

    /// The focus counts too, since not every window system tells when a window comes back.
    [[nodiscard]] bool out_of_sight() const { return minimized && unfocused; }
};

/// Where input comes from, and how time passes: a person at a window, or a test's script on a hand-set clock.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// Returns when something has happened, or at `deadline`. `settled` says that the frame shows the game as it is.
    virtual void wait(double deadline, bool settled, Inbox& inbox) = 0;
    /// Lets time pass until the next frame may be drawn.
    virtual void hold(double time) = 0;
    /// For code that does not wait: whether the window's close button has been pressed. It takes no event.
    virtual bool is_closing();
    /// Whether a person waits in real time.
    [[nodiscard]] virtual bool is_live() const { return false; }
};

}  // namespace emaki
