#pragma once

#include "image/op_context.h"

// Blurs keep a picture's size. Its edge pixels repeat, so a background stays opaque to its rim.

namespace emaki {

/// Nearly Gaussian, with the radii of Ren'Py's im.Blur. Every radius costs the same.
Surface blur(const OpContext& context, const Surface& source, double x_radius, double y_radius);
/// An even smear `distance` pixels long, along a line turned counterclockwise from the horizontal.
Surface motion_blur(const OpContext& context, const Surface& source, double distance, double degrees);

}  // namespace emaki
