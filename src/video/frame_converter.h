#pragma once

#include "audio/container.h"
#include "image/pixel_pool.h"
#include "video/video_decoder.h"

namespace emaki {

/// Makes surfaces of a video's decoded frames, in buffers that it uses again.
class FrameConverter {
public:
    explicit FrameConverter(FrameUse use);

    /// Throws GameError.
    [[nodiscard]] SurfacePtr convert(const AVFrame& frame);

private:
    [[nodiscard]] Surface to_rgba(const AVFrame& frame);

    FrameUse use_;
    PixelPool pool_;
    FfmpegPtr<SwsContext> scaler_;
};

}  // namespace emaki
