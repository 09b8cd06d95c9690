#pragma once

#include <memory>
#include <span>
#include <string_view>

namespace emaki {

/// Changes stereo frames at the mixing rate, and remembers those that it has yet to echo.
class AudioFilter {
public:
    virtual ~AudioFilter() = default;
    virtual void apply(std::span<float> stereo) = 0;
};

/// Null for an empty recipe. Throws GameError for values out of range. A recipe is one of these, in words:
///
///     sequence COUNT RECIPE...      mix COUNT RECIPE...      multiply FACTOR      delay LEFT RIGHT
///     comb LEFT RIGHT FACTOR WET RECIPE      lowpass HERTZ Q DECIBELS, and likewise the other biquads
[[nodiscard]] std::shared_ptr<AudioFilter> make_filter(std::string_view recipe);

}  // namespace emaki
