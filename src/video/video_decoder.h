#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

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

/// Decodes the pictures of one video on a thread of its own, a few ahead of the one that was last asked for.
/// Where the engine has no threads, `frame_at` decodes what it needs.
class VideoDecoder {
public:
    struct Frame {
        SurfacePtr picture;
        VideoPlace until;  ///< When the next takes its place.
    };

    VideoDecoder(std::shared_ptr<const Video> video, FrameUse use, VideoPlace start, Log& log);
    ~VideoDecoder();

    /// The frame for `place`, which must not go back. If that is not decoded within `patience`, an earlier one that
    /// has not been given before; or, failing that too, nothing.
    [[nodiscard]] std::optional<Frame> frame_at(VideoPlace place, std::chrono::milliseconds patience);
    /// Its pictures cannot be read. That has been reported.
    [[nodiscard]] bool failed() const;

private:
    struct Decoding;

    void decode_ahead(const std::stop_token& quit);
    /// Whether another frame is wanted. The mutex is locked.
    [[nodiscard]] bool has_room() const;
    /// Opens the video, or moves on by one frame, which may be dropped. Reports a failure.
    void step(VideoPlace wanted);
    void decode_frame(VideoPlace wanted);
    void deliver(Frame frame);

    std::shared_ptr<const Video> video_;
    FrameUse use_;
    Log& log_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Frame> ready_;
    VideoPlace wanted_;
    std::int64_t decoding_round_;
    bool failed_ = false;
    std::unique_ptr<Decoding> decoding_;  // Only for the thread that decodes.
    std::jthread thread_;                 // Last, so that it ends first.
};

}  // namespace emaki
