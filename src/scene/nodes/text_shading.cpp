#include "scene/nodes/text_shading.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace emaki {
namespace {

/// From -0.5 to 0.5 each way. It is the same for a glyph and its outlines.
Vec2 jitter_of(int index, double now) {
    constexpr double kShakesPerSecond = 60;
    std::minstd_rand dice(
        static_cast<std::uint32_t>(std::hash<double>{}(std::floor(now * kShakesPerSecond) * 1e5 + index)));
    std::uniform_real_distribution<float> share(-0.5F, 0.5F);
    return {share(dice), share(dice)};
}

}  // namespace

void TextShading::add(int index, const Value& numbers) {
    const auto at = [&](int place) { return static_cast<float>(numbers[place].number()); };
    stretches_.push_back(
        {index, {at(0), at(1)}, {at(2), at(3)}, at(4), at(5), at(6), at(7), at(8), at(9), at(10), at(11)});
}

bool TextShading::shows_untyped() const {
    return std::ranges::any_of(stretches_, [](const Stretch& each) { return each.untyped_alpha > 0; });
}

bool TextShading::moves(const TypingMoment& moment, int length) const {
    return std::ranges::any_of(stretches_, [&](const Stretch& each) {
        const float entrance = std::max({each.dissolve_length, each.flip_length, each.zoom_length});
        return each.jitter != Vec2{} || (each.amplitude != 0 && each.frequency != 0) ||
               (entrance > 0 && moment.settled < length && moment.typed < static_cast<double>(length) + entrance);
    });
}

TextShading::Glyph TextShading::of(int index, const TypingMoment& moment) const {
    const auto after = std::ranges::upper_bound(stretches_, index, {}, &Stretch::index);
    const Stretch stretch = after == stretches_.begin() ? Stretch{} : after[-1];
    const auto entered = [&](float length) {
        if (length <= 0 || index < moment.settled) return 1.0F;
        return static_cast<float>(std::clamp((moment.typed - index) / length, 0.0, 1.0));
    };
    Glyph glyph{stretch.offset};
    if (stretch.jitter != Vec2{}) {
        const Vec2 share = jitter_of(index, moment.now);
        glyph.offset = glyph.offset + Vec2{share.x * stretch.jitter.x, share.y * stretch.jitter.y};
    }
    if (stretch.wavelength != 0) {
        const double turns = static_cast<double>(index) / stretch.wavelength + moment.now * stretch.frequency;
        glyph.offset.y += stretch.amplitude * static_cast<float>(std::cos(2 * std::numbers::pi * turns));
    }
    if (index >= moment.shown) return {glyph.offset, {1, 1}, stretch.untyped_alpha};
    glyph.alpha = std::lerp(stretch.untyped_alpha, 1.0F, entered(stretch.dissolve_length));
    const float zoom = std::lerp(stretch.first_zoom, 1.0F, entered(stretch.zoom_length));
    glyph.zoom = {zoom * entered(stretch.flip_length), zoom};
    return glyph;
}

}  // namespace emaki
