#pragma once

#include "image/surface.h"

// A sprite's layer is mostly transparent. Transparent pixels are zero, so their pages need never take memory.
namespace emaki {

/// The smallest box that holds all that is not transparent within `part`. It is empty if nothing is.
PixelRect painted_box(const Surface& surface, PixelRect part);

/// A transparent surface of that size with `part` at (x, y). None if that would not save half of the memory.
std::optional<Surface> sparse_surface(PixelSize size, const Surface& part, int x, int y);

/// The same pixels, sparse if that is worth it.
Surface made_sparse(Surface surface);

}  // namespace emaki
