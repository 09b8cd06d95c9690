#pragma once

#include <utility>
#include <vector>

#include "audio/filter.h"
#include "audio/ramp.h"

namespace emaki {

/// The filter that a channel's sound goes through. It fades from one to the next, and lets echoes ring out.
class FilterSlot {
public:
    /// `filter` may be null.
    void change_to(const std::shared_ptr<AudioFilter>& filter, std::int64_t fade_frames) {
        if (filter == filter_) return;
        old_ = std::exchange(filter_, filter);
        share_ = Ramp(0);
        share_.move_to(1, fade_frames);
    }

    /// `sounding` says that the frames are not just the silence after the last sound. `stereo` is empty if muted.
    void apply(std::int64_t frames, std::span<float> stereo, bool sounding) {
        constexpr double kRingSeconds = 2;
        ring_frames_ = sounding && filter_ ? frames_in(kRingSeconds) : ring_frames_ - frames;
        const bool fading = share_.frames_left() > 0;
        if (fading) old_block_.assign(stereo.begin(), stereo.end());
        if (fading && old_) old_->apply(old_block_);
        if (filter_) filter_->apply(stereo);
        for (std::int64_t sample = 0; fading && sample < std::ssize(stereo); ++sample) {
            stereo[sample] = std::lerp(old_block_[sample], stereo[sample], share_.at(sample / 2));
        }
        share_.advance(frames);
    }

    [[nodiscard]] bool is_ringing() const { return ring_frames_ > 0; }

private:
    std::shared_ptr<AudioFilter> filter_;
    std::shared_ptr<AudioFilter> old_;
    Ramp share_{1};
    std::vector<float> old_block_;
    std::int64_t ring_frames_ = 0;
};

}  // namespace emaki
