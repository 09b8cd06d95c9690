#pragma once

#include <array>
#include <span>
#include <string_view>

namespace emaki {

/// The speakers of a file's channels, by their number: Left, Right, Centre, left and right surround, and the bass (-).
using Layouts = std::array<std::string_view, 9>;
inline constexpr Layouts kOggLayouts{"", "", "", "LCR", "LRlr", "LCRlr", "LCRlr-", "LCRlrC-", "LCRlrlr-"};
inline constexpr Layouts kWaveLayouts{"", "", "", "LRC", "LRlr", "LRClr", "LRC-lr", "LRC-Clr", "LRC-lrlr"};

/// `sample(frame, channel)` reads the source. The weights of a side add up to 1, so that it cannot clip.
template <class Sample>
void to_stereo(std::span<float> stereo, std::size_t frames, std::size_t channels, const Layouts& layouts,
               Sample sample) {
    constexpr float kHalfPower = 0.7071F;
    const std::string_view speakers = channels < layouts.size() ? layouts[channels] : "";
    float total = 0;
    for (const char speaker : speakers) total += speaker == 'L' ? 1 : speaker == 'l' || speaker == 'C' ? kHalfPower : 0;
    const float front = speakers.empty() ? 1 : 1 / total;
    const float other = front * kHalfPower;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        float left = speakers.empty() ? sample(frame, 0) : 0;
        float right = speakers.empty() ? sample(frame, channels > 1 ? 1 : 0) : 0;
        for (std::size_t channel = 0; channel < speakers.size(); ++channel) {
            const char speaker = speakers[channel];
            const float value = sample(frame, channel) * (speaker == 'L' || speaker == 'R' ? front : other);
            if (speaker == 'L' || speaker == 'l' || speaker == 'C') left += value;
            if (speaker == 'R' || speaker == 'r' || speaker == 'C') right += value;
        }
        stereo[2 * frame] = left;
        stereo[2 * frame + 1] = right;
    }
}

}  // namespace emaki
