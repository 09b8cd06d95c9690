#pragma once

#include <span>

#include "scene/hooks.h"
#include "scene/settings.h"

namespace emaki {

/// The value `t` of the way between two others. Pixels and shares move apart, so a move between them is even.
/// What cannot be mixed, such as None or a flag, changes at the end.
Value mix(const TransformHooks& hooks, const Value& from, const Value& to, double t);

/// Only a position tells an int from a float, so the numbers of any other property become floats.
Value mixable(Prop prop, const Value& value);
void make_mixable(Settings& settings);

/// A line through two points, a Bézier curve through three or four, and a Catmull-Rom spline through more.
Value along_spline(const TransformHooks& hooks, std::span<const Value> points, double t);

}  // namespace emaki
