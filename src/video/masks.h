#pragma once

#include "video/video_decoder.h"

namespace emaki {

/// Gives a frame, which is not premultiplied, the alpha that its use calls for. It works in the frame's own pixels.
[[nodiscard]] SurfacePtr masked(Surface surface, FrameUse use);

}  // namespace emaki
