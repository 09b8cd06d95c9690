#include "interact/touch.h"

#include <cmath>
#include <utility>

namespace emaki {
namespace {

constexpr double kLongPressSeconds = 0.5;

}  // namespace

void Touch::press(Vec2 at, float slack, double now, Events& events) {
    start_ = at;
    slack_ = slack;
    due_ = now + kLongPressSeconds;
    events.push_back({.type = InputEvent::Type::kMouseDown, .mouse = at, .button = 1});
}

void Touch::move(Vec2 at) {
    if (std::hypot(at.x - start_.x, at.y - start_.y) > slack_) due_ = kNever;
}

void Touch::hold(double now, Events& events) {
    if (now < due_) return;
    due_ = kNever;
    was_long_ = true;
    for (const auto type : {InputEvent::Type::kMouseDown, InputEvent::Type::kMouseUp})
        events.push_back({.type = type, .mouse = start_, .button = 3});
}

void Touch::lift(Vec2 at, Events& events) {
    due_ = kNever;
    events.push_back({.type = InputEvent::Type::kMouseUp,
                      .mouse = at,
                      .button = 1,
                      .only_ends_drag = std::exchange(was_long_, false)});
    events.push_back({.type = InputEvent::Type::kMouseMove, .mouse = {-1, -1}});
}

}  // namespace emaki
