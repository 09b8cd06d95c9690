#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "audio/output.h"

namespace emaki {

/// At the mixing rate. A negative time, or one that is not a number, is none.
inline std::int64_t frames_in(double seconds) {
    return seconds > 0 ? std::llround(std::min(seconds, 1e9) * kMixRate) : 0;
}

/// A level that moves in a straight line to a target, frame by frame.
class Ramp {
public:
    explicit Ramp(double level) : target_(level) {}

    void move_to(double target, std::int64_t frames) {
        step_ = frames > 0 ? (target - at(0)) / static_cast<double>(frames) : 0;
        target_ = target;
        frames_left_ = frames;
    }
    void advance(std::int64_t frames) { frames_left_ = std::max<std::int64_t>(0, frames_left_ - frames); }

    /// The level `ahead` frames from now.
    [[nodiscard]] float at(std::int64_t ahead) const {
        return static_cast<float>(ahead < frames_left_ ? target_ - step_ * (frames_left_ - ahead) : target_);
    }
    [[nodiscard]] double target() const { return target_; }
    [[nodiscard]] std::int64_t frames_left() const { return frames_left_; }

private:
    double target_;
    double step_ = 0;
    std::int64_t frames_left_ = 0;
};

}  // namespace emaki
