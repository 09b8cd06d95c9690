#pragma once

#include <span>

#include "image/op_context.h"

// Ops that move pixels about without resampling them.

namespace emaki {

struct PlacedSurface {
    Surface surface;
    int x = 0;
    int y = 0;
};

/// A view, unless `part` reaches outside the picture, where it is transparent.
Surface crop(const OpContext& context, const Surface& source, PixelRect part);
/// The first layer is the lowest.
Surface composite(const OpContext& context, PixelSize size, std::span<const PlacedSurface> layers);
Surface flip(const OpContext& context, const Surface& source, bool horizontal, bool vertical);
/// Counterclockwise, by 0 to 3 quarters.
Surface turn_quarters(const OpContext& context, const Surface& source, int quarters);
Surface tile(const OpContext& context, const Surface& source, PixelSize size);
/// `full` for `fraction` of the way from the left, or from the bottom, and `empty` for the rest. They are of one size.
Surface bar(const OpContext& context, const Surface& empty, const Surface& full, double fraction, bool vertical);

}  // namespace emaki
