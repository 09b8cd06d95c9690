#pragma once

#include "image/op_context.h"

namespace emaki {

/// A filled rectangle whose corners are antialiased quarters of an ellipse. Radii of half the size give an ellipse.
Surface rounded_rectangle(const OpContext& context, PixelSize size, Color color, double x_radius, double y_radius);

}  // namespace emaki
