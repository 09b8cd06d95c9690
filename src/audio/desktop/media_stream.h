#pragma once

#include "audio/desktop/container.h"
#include "base/clock.h"

namespace emaki {

/// The decoded frames of a file's sound or of its pictures, in order. Times are seconds from the file's start.
class MediaStream {
public:
    /// Stands at the first frame. `container` is `source`, unread, or null. Throws GameError if no frame decodes.
    MediaStream(MediaSource source, AVMediaType type, std::unique_ptr<Container> container = nullptr);

    /// Valid until the next `seek`.
    [[nodiscard]] const AVStream& stream() const { return *stream_; }
    /// Null after the last.
    [[nodiscard]] const AVFrame* frame() const { return current_.time != kNever ? current_.frame.get() : nullptr; }
    /// kNever after the last.
    [[nodiscard]] double time() const { return current_.time; }
    [[nodiscard]] double next_time() const { return next_.time; }

    void advance();
    /// To a frame at or before `seconds`, or to the first. If the file has gone, there are no more frames.
    void seek(double seconds);

private:
    struct Decoded {
        FfmpegPtr<AVFrame> frame{ffmpeg().av_frame_alloc()};
        double time = kNever;
    };

    void open(std::unique_ptr<Container> container);
    void fill();
    void decode(Decoded& into);

    MediaSource source_;
    AVMediaType type_;
    std::unique_ptr<Container> container_;
    const AVStream* stream_ = nullptr;
    FfmpegPtr<AVCodecContext> codec_;
    Decoded current_;
    Decoded next_;
    double first_time_ = 0;
    double expected_time_ = 0;  // For a frame that does not say its own.
};

}  // namespace emaki
