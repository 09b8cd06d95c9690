#pragma once

#include "image/op_context.h"

namespace emaki {

struct SliceBorders {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

/// Bilinear if `smooth`, after box filtering down to within twice the size. The edge pixels repeat.
Surface scale(const OpContext& context, const Surface& source, PixelSize size, bool smooth);
/// Each side halved and rounded up, box filtered.
Surface reduce(const OpContext& context, const Surface& source);
/// Nine slices: the corners keep their size, unless the result has no room for them.
Surface scale_without_borders(const OpContext& context, const Surface& source, PixelSize size, SliceBorders borders);

/// Throws ImageError if it is too large.
PixelSize rotozoom_size(PixelSize source, double degrees, double zoom);
/// Counterclockwise about the centre. Quarter turns are exact.
Surface rotozoom(const OpContext& context, const Surface& source, double degrees, double zoom);

}  // namespace emaki
