#pragma once

#include "embed/watchdog.h"
#include "interact/input_source.h"
#include "session/hooks.h"
#include "story/story.h"

namespace emaki {

/// Stands between the event loop and the player, and deals with a game that never gets round to waiting: it names
/// the line, lets the window close, and in the end stops the game.
class LoopGuard final : public InputSource {
public:
    LoopGuard(InputSource& input_source, Interpreter& python, const LifecycleHooks& hooks, Log& log);

    void wait(double deadline, bool settled, Inbox& inbox) override;
    void hold(double time) override { input_source_.hold(time); }
    [[nodiscard]] bool is_live() const override { return input_source_.is_live(); }

    /// `renpy.not_infinite_loop`: until the next wait, the game may run for `seconds` from now.
    void allow(double seconds);
    [[nodiscard]] Place running_line() const;

    double stop_after_seconds = 60;
    const Story* story = nullptr;  ///< For the line, where no Python is running.

private:
    void begin(unsigned stretch);
    void check(unsigned stretch);

    InputSource& input_source_;
    Interpreter& python_;
    const LifecycleHooks& hooks_;
    Log& log_;
    unsigned stretch_ = 1;
    int checks_ = 0;
    int ignored_ = 0;
    // In the main thread's processor time, which a busy or sleeping computer does not use up.
    double warn_at_ = 0;
    double stop_at_ = 0;
    double allowed_seconds_ = 0;
    Watchdog watchdog_;
};

}  // namespace emaki
