#pragma once

#include "audio/desktop/ffmpeg.h"
#include "image/pixel_pool.h"

namespace emaki {

/// How a video's stored pixels are to be shown.
struct FrameGeometry {
    double pixel_aspect = 1;  ///< The width of a stored pixel, over its height.
    bool transposed = false;  ///< Rows become columns.
    bool mirrors_x = false;   ///< These two are of the stored axes.
    bool mirrors_y = false;
};

/// An angle counts as the nearest quarter turn.
[[nodiscard]] FrameGeometry geometry_of(const AVStream& stream);

/// `stored` itself if it needs no turning or mirroring.
[[nodiscard]] Surface upright(Surface stored, const FrameGeometry& geometry, const PixelPool& pool);

}  // namespace emaki
