#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace emaki {

/// Brings stereo frames to the mixing rate through a windowed sinc, which delays them by 16 frames.
///
/// SDL_AudioStream holds back input by an amount of its own choosing. This takes exactly the frames that each block
/// needs, so a track ends on a known sample, and its successor carries on from the same history without a seam.
class Resampler {
public:
    /// Forgets the history if the rate is a new one.
    void set_rate(int rate);

    /// The frames that the next `output` frames consume.
    [[nodiscard]] std::int64_t input_for(std::int64_t output) const;
    /// The most frames that `input` more frames can make.
    [[nodiscard]] std::int64_t output_from(std::int64_t input) const;

    /// Room for `frames` more frames of input, to be filled before the next call.
    [[nodiscard]] std::span<float> append(std::int64_t frames);
    /// Needs `input_for` its length to have been appended.
    void convert(std::span<float> stereo);
    /// In place of `append` and `convert`, when nobody listens.
    void skip(std::int64_t input, std::int64_t output);

private:
    void make_filter();

    int rate_ = 0;
    /// How far the next output frame lies past the newest input frame, in 1/kMixRate of an input frame.
    std::int64_t lead_ = 0;
    std::int64_t phases_ = 0;
    std::vector<float> filter_;
    std::vector<float> input_;
};

}  // namespace emaki
