#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "audio/media_source.h"

namespace emaki {

/// Streams one sound file as stereo frames, at the file's own rate.
class AudioDecoder {
public:
    virtual ~AudioDecoder() = default;

    [[nodiscard]] int rate() const { return rate_; }
    /// In frames. A damaged file may end sooner.
    [[nodiscard]] std::int64_t length() const { return length_; }

    /// Fills the start of `stereo`, and returns how many frames that is: 0 only at the end.
    virtual std::size_t read(std::span<float> stereo) = 0;
    /// Exact to the frame.
    virtual bool seek(std::int64_t frame) = 0;

protected:
    /// Throws GameError for values that no playable file has.
    void set_format(std::int64_t rate, std::int64_t length);

private:
    int rate_ = 0;
    std::int64_t length_ = 0;
};

/// Knows the format by the file's content. Throws GameError with the reason, but not the name, if it cannot play.
[[nodiscard]] std::unique_ptr<AudioDecoder> open_audio(const MediaSource& source);

[[nodiscard]] std::unique_ptr<AudioDecoder> make_silence(int rate, std::int64_t length);

}  // namespace emaki
