#pragma once

#include <string_view>

#include "image/pixel_pool.h"

// A file's format is known by its content. Errors are ImageErrors that leave naming the file to the caller.

namespace emaki {

/// From the header, so `bytes` may be only the start of a file. Checks the limits.
PixelSize measure_picture(std::string_view bytes);
/// The first frame, if it is an animation. Checks the limits before it allocates.
Surface decode_picture(std::string_view bytes, const PixelPool& pool);

}  // namespace emaki
