#pragma once

#include <algorithm>

#include "audio/decoder.h"

namespace emaki {

/// For a sound of which any stretch is at hand, so that a seek only notes the place.
class RandomAccessDecoder : public AudioDecoder {
public:
    std::size_t read(std::span<float> stereo) final {
        const auto frames =
            static_cast<std::size_t>(std::min<std::int64_t>(std::ssize(stereo) / 2, length() - position_));
        fill(position_, stereo.first(2 * frames));
        position_ += static_cast<std::int64_t>(frames);
        return frames;
    }

    bool seek(std::int64_t frame) final {
        position_ = std::min(frame, length());
        return true;
    }

private:
    /// All of `stereo`, with the frames from `first` on. They lie within the sound.
    virtual void fill(std::int64_t first, std::span<float> stereo) = 0;

    std::int64_t position_ = 0;
};

}  // namespace emaki
