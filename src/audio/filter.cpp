#include "audio/filter.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <sstream>
#include <vector>

#include "audio/ramp.h"
#include "base/errors.h"

namespace emaki {
namespace {

using FilterPtr = std::unique_ptr<AudioFilter>;

constexpr int kMostParts = 200;
constexpr double kLongestDelay = 10;
constexpr double kShortestComb = 0.01;

/// What is fed back would otherwise die away through numbers so small that they are slow, or stay infinite.
template <class Number>
Number tamed(Number level) {
    return std::abs(level) > Number(1e-20) && std::abs(level) < Number(1e20) ? level : 0;
}

class Sequence final : public AudioFilter {
public:
    explicit Sequence(std::vector<FilterPtr> parts) : parts_(std::move(parts)) {}

    void apply(std::span<float> stereo) override {
        for (const FilterPtr& part : parts_) part->apply(stereo);
    }

private:
    std::vector<FilterPtr> parts_;
};

class Mix final : public AudioFilter {
public:
    explicit Mix(std::vector<FilterPtr> parts) : parts_(std::move(parts)) {}

    void apply(std::span<float> stereo) override {
        input_.assign(stereo.begin(), stereo.end());
        std::ranges::fill(stereo, 0.0F);
        for (const FilterPtr& part : parts_) {
            branch_ = input_;
            part->apply(branch_);
            std::ranges::transform(stereo, branch_, stereo.begin(), std::plus());
        }
    }

private:
    std::vector<FilterPtr> parts_;
    std::vector<float> input_;
    std::vector<float> branch_;
};

class Multiply final : public AudioFilter {
public:
    explicit Multiply(double factor) : factor_(static_cast<float>(factor)) {}

    void apply(std::span<float> stereo) override {
        for (float& sample : stereo) sample *= factor_;
    }

private:
    float factor_;
};

/// The last so many seconds of each side.
class History {
public:
    History(double left, double right)
        : sides_{std::vector<float>(std::max<std::int64_t>(frames_in(left), 1)),
                 std::vector<float>(std::max<std::int64_t>(frames_in(right), 1))} {}

    /// What was stored one delay before this sample of the present block.
    float& at(std::size_t sample) {
        std::vector<float>& side = sides_[sample % 2];
        return side[(frames_ + sample / 2) % side.size()];
    }
    void end_block(std::size_t samples) { frames_ += samples / 2; }

private:
    std::array<std::vector<float>, 2> sides_;
    std::size_t frames_ = 0;
};

class Delay final : public AudioFilter {
public:
    explicit Delay(History history) : history_(std::move(history)) {}

    void apply(std::span<float> stereo) override {
        for (std::size_t sample = 0; sample < stereo.size(); ++sample) std::swap(stereo[sample], history_.at(sample));
        history_.end_block(stereo.size());
    }

private:
    History history_;
};

class Comb final : public AudioFilter {
public:
    Comb(History history, double factor, bool with_input, FilterPtr filter)
        : history_(std::move(history)),
          factor_(static_cast<float>(factor)),
          with_input_(with_input),
          filter_(std::move(filter)) {}

    void apply(std::span<float> stereo) override {
        // No block is longer than the delay, so all of its echo is already known.
        while (!stereo.empty()) {
            echo_.resize(std::min<std::size_t>(stereo.size(), 2 * frames_in(kShortestComb)));
            for (std::size_t sample = 0; sample < echo_.size(); ++sample) echo_[sample] = history_.at(sample);
            filter_->apply(echo_);
            for (std::size_t sample = 0; sample < echo_.size(); ++sample) {
                const float echo = echo_[sample] * factor_;
                history_.at(sample) = tamed(stereo[sample] + echo);
                stereo[sample] = with_input_ ? stereo[sample] + echo : echo;
            }
            history_.end_block(echo_.size());
            stereo = stereo.subspan(echo_.size());
        }
    }

private:
    History history_;
    float factor_;
    bool with_input_;
    FilterPtr filter_;
    std::vector<float> echo_;
};

/// The weights of the last three inputs, then of the last three outputs.
using Weights = std::array<double, 6>;

/// Robert Bristow-Johnson's formulae, with the units that Web Audio gives Q.
Weights biquad_weights(std::string_view kind, double hertz, double q, double decibels) {
    const double angle = 2 * std::numbers::pi * std::clamp(hertz / kMixRate, 1e-5, 0.4999);
    const double cos = std::cos(angle);
    const double gain = std::pow(10, decibels / 40);
    const bool resonant = kind == "lowpass" || kind == "highpass";
    const double width = std::sin(angle) / (2 * std::max(resonant ? std::pow(10, q / 20) : q, 1e-4));
    const auto over_poles = [&](double b0, double b1, double b2) {
        return Weights{b0, b1, b2, 1 + width, -2 * cos, 1 - width};
    };
    if (kind == "lowpass") return over_poles((1 - cos) / 2, 1 - cos, (1 - cos) / 2);
    if (kind == "highpass") return over_poles((1 + cos) / 2, -1 - cos, (1 + cos) / 2);
    if (kind == "bandpass") return over_poles(width, 0, -width);
    if (kind == "notch") return over_poles(1, -2 * cos, 1);
    if (kind == "allpass") return over_poles(1 - width, -2 * cos, 1 + width);
    if (kind == "peaking") {
        return {1 + width * gain, -2 * cos, 1 - width * gain, 1 + width / gain, -2 * cos, 1 - width / gain};
    }
    if (kind != "lowshelf" && kind != "highshelf") throw GameError(fmt::format("'{}' is not an audio filter", kind));
    const double side = kind == "lowshelf" ? 1 : -1;
    const double slope = std::sin(angle) * std::sqrt(2 * gain);
    const double sum = gain + 1;
    const double difference = gain - 1;
    return {gain * (sum - side * difference * cos + slope), 2 * side * gain * (difference - side * sum * cos),
            gain * (sum - side * difference * cos - slope), sum + side * difference * cos + slope,
            -2 * side * (difference + side * sum * cos),    sum + side * difference * cos - slope};
}

class Biquad final : public AudioFilter {
public:
    explicit Biquad(const Weights& weights) : weights_(weights) {
        for (double& weight : weights_) weight /= weights[3];
    }

    void apply(std::span<float> stereo) override {
        for (std::size_t sample = 0; sample < stereo.size(); ++sample) {
            auto& [near, far] = carried_[sample % 2];
            const double in = stereo[sample];
            const double out = tamed(weights_[0] * in + near);
            near = weights_[1] * in - weights_[4] * out + far;
            far = weights_[2] * in - weights_[5] * out;
            stereo[sample] = static_cast<float>(out);
        }
    }

private:
    Weights weights_;
    std::array<std::array<double, 2>, 2> carried_{};
};

class RecipeReader {
public:
    explicit RecipeReader(std::string_view recipe) : words_(std::string(recipe)) {}

    FilterPtr filter() {
        if (++parts_ > kMostParts) throw GameError(fmt::format("an audio filter has more than {} parts", kMostParts));
        std::string kind;
        words_ >> kind;
        if (kind == "sequence") return std::make_unique<Sequence>(filters());
        if (kind == "mix") return std::make_unique<Mix>(filters());
        if (kind == "multiply") return std::make_unique<Multiply>(number());
        if (kind == "delay") return std::make_unique<Delay>(history(0));
        if (kind == "comb") {
            History delay = history(kShortestComb);
            const double factor = number();
            const bool with_input = number() != 0;
            return std::make_unique<Comb>(std::move(delay), factor, with_input, filter());
        }
        const std::array values{number(), number(), number()};
        return std::make_unique<Biquad>(biquad_weights(kind, values[0], values[1], values[2]));
    }

private:
    double number() {
        double value = 0;
        if (!(words_ >> value)) throw GameError("an audio filter takes finite numbers");
        return value;
    }

    std::vector<FilterPtr> filters() {
        std::vector<FilterPtr> parts;
        const double count = number();
        while (static_cast<double>(parts.size()) < count) parts.push_back(filter());
        return parts;
    }

    History history(double shortest) {
        const std::array seconds{number(), number()};
        for (const double side : seconds) {
            if (side >= shortest && side <= kLongestDelay) continue;
            throw GameError(fmt::format("this audio filter's delay must be from {} to {} seconds, not {}", shortest,
                                        kLongestDelay, side));
        }
        return {seconds[0], seconds[1]};
    }

    std::istringstream words_;
    int parts_ = 0;
};

}  // namespace

std::shared_ptr<AudioFilter> make_filter(std::string_view recipe) {
    return recipe.empty() ? nullptr : RecipeReader(recipe).filter();
}

}  // namespace emaki
