#pragma once

#include <deque>

#include "base/clock.h"
#include "scene/event.h"

namespace emaki {

/// Makes a mouse of one finger. A long press is a right click, and a finger that is lifted points at nothing.
class Touch {
public:
    using Events = std::deque<InputEvent>;

    /// `at` is on the canvas, where a finger may stray by `slack` and still be held.
    void press(Vec2 at, float slack, double now, Events& events);
    void move(Vec2 at);
    void lift(Vec2 at, Events& events);
    /// Call it at `due`.
    void hold(double now, Events& events);
    [[nodiscard]] double due() const { return due_; }

private:
    Vec2 start_;
    float slack_ = 0;
    double due_ = kNever;
    bool was_long_ = false;
};

}  // namespace emaki
