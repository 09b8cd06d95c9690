#pragma once

#include <chrono>
#include <optional>

#include "audio/video_moment.h"
#include "image/surface.h"

namespace emaki {

class Log;

enum class FrameUse : std::uint8_t {
    kColor,
    kSideMask,  ///< The right half's red is the left half's alpha.
    kMask,      ///< Red becomes alpha.
};

/// A moment of a video that may loop.
struct VideoPlace {
    std::int64_t round = 0;
    double seconds = 0;

    auto operator<=>(const VideoPlace&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm.
};

/// Gives the pictures of one video.
class VideoDecoder {
public:
    struct Frame {
        SurfacePtr picture;
        VideoPlace until;  ///< When the next takes its place.
    };

    virtual ~VideoDecoder() = default;

    /// The frame for `place`, which must not go back. If that is not decoded within `patience`, an earlier one that
    /// has not been given before; or, failing that too, nothing.
    [[nodiscard]] virtual std::optional<Frame> frame_at(VideoPlace place, std::chrono::milliseconds patience) = 0;
    /// Its pictures cannot be read. That has been reported.
    [[nodiscard]] virtual bool failed() const = 0;
};

[[nodiscard]] std::unique_ptr<VideoDecoder> make_video_decoder(std::shared_ptr<const Video> video, FrameUse use,
                                                               VideoPlace start, Log& log);

}  // namespace emaki
