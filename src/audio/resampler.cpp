#include "audio/resampler.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

#include "audio/output.h"

namespace emaki {
namespace {

constexpr std::int64_t kTaps = 32;
/// Enough for every usual rate to be exact; an odd one takes the nearest phase.
constexpr int kMostPhases = 1024;

}  // namespace

void Resampler::set_rate(int rate) {
    if (rate == rate_) return;
    rate_ = rate;
    lead_ = kMixRate;
    filter_.clear();
    input_.assign(2 * kTaps, 0);
}

std::int64_t Resampler::input_for(std::int64_t output) const {
    return output > 0 ? std::max<std::int64_t>(0, lead_ + (output - 1) * rate_) / kMixRate : 0;
}

std::int64_t Resampler::output_from(std::int64_t input) const {
    constexpr std::int64_t kPlenty = std::int64_t{1} << 40;  // A file may claim any length.
    const std::int64_t room = (std::min(input, kPlenty) + 1) * kMixRate - lead_;
    return room > 0 ? (room + rate_ - 1) / rate_ : 0;
}

std::span<float> Resampler::append(std::int64_t frames) {
    lead_ -= frames * kMixRate;
    input_.resize(input_.size() + 2 * frames);
    return std::span(input_).last(2 * frames);
}

void Resampler::skip(std::int64_t input, std::int64_t output) { lead_ += output * rate_ - input * kMixRate; }

void Resampler::convert(std::span<float> stereo) {
    if (rate_ == kMixRate) {
        std::ranges::copy(std::span(input_).last(stereo.size()), stereo.begin());
    } else {
        if (filter_.empty()) make_filter();
        std::int64_t place = (std::ssize(input_) / 2 - kTaps) * kMixRate + lead_;
        for (std::size_t at = 0; at < stereo.size(); at += 2, place += rate_) {
            const float* samples = &input_[2 * (place / kMixRate)];
            const float* weights = &filter_[2 * kTaps * (place % kMixRate * phases_ / kMixRate)];
            std::array<float, 4> sums{};  // Separate lanes let the compiler use vectors.
            for (std::size_t tap = 0; tap < 2 * kTaps; tap += sums.size()) {
                for (std::size_t lane = 0; lane < sums.size(); ++lane) {
                    sums[lane] += samples[tap + lane] * weights[tap + lane];
                }
            }
            stereo[at] = sums[0] + sums[2];
            stereo[at + 1] = sums[1] + sums[3];
        }
    }
    lead_ += std::ssize(stereo) / 2 * rate_;
    input_.erase(input_.begin(), input_.end() - 2 * kTaps);
}

void Resampler::make_filter() {
    using std::numbers::pi;
    phases_ = std::min(kMixRate / std::gcd(kMixRate, rate_), kMostPhases);
    const double cutoff = 0.92 * std::min(1.0, static_cast<double>(kMixRate) / rate_);
    for (std::int64_t phase = 0; phase < phases_; ++phase) {
        std::array<double, kTaps> weights{};
        for (std::int64_t tap = 0; tap < kTaps; ++tap) {
            const double x = tap + 1 - kTaps / 2.0 - static_cast<double>(phase) / phases_;
            const double blackman = 0.42 + 0.5 * std::cos(2 * pi * x / kTaps) + 0.08 * std::cos(4 * pi * x / kTaps);
            weights[tap] = blackman * (x == 0 ? cutoff : std::sin(pi * x * cutoff) / (pi * x));
        }
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        for (const double weight : weights) filter_.insert(filter_.end(), 2, static_cast<float>(weight / total));
    }
}

}  // namespace emaki
