#pragma once

#include "audio/desktop/container.h"
#include "image/pixel_pool.h"
#include "video/desktop/geometry.h"
#include "video/video_decoder.h"

namespace emaki {

/// Makes surfaces of a video's decoded frames, in buffers that it uses again.
class FrameConverter {
public:
    FrameConverter(FrameUse use, FrameGeometry geometry);

    /// Throws GameError.
    [[nodiscard]] SurfacePtr convert(const AVFrame& frame);

private:
    [[nodiscard]] Surface to_rgba(const AVFrame& frame);

    FrameUse use_;
    FrameGeometry geometry_;
    PixelPool pool_;
    FfmpegPtr<SwsContext> scaler_;
};

}  // namespace emaki
