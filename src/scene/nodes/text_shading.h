#pragma once

#include <limits>
#include <vector>

#include "base/geometry.h"
#include "scene/value.h"

namespace emaki {

/// How far a text has been typed, and when.
struct TypingMoment {
    int shown = 0;    ///< Characters.
    int settled = 0;  ///< Those before this appeared at once, and so play no entrance.
    /// Like `shown`, but with the fraction, and going on past the end.
    double typed = std::numeric_limits<double>::infinity();
    double now = 0;
};

/// The stock text shaders. They only move, scale and fade whole glyphs, so the text stays in its batch.
class TextShading {
public:
    struct Glyph {
        Vec2 offset;
        Vec2 zoom{1, 1};  ///< About the middle of its baseline.
        float alpha = 1;
    };

    void clear() { stretches_.clear(); }
    /// From the character `index` on. `numbers` are what `text_shading` of python/emaki/graphics/text_shaders.py gives.
    void add(int index, const Value& numbers);

    [[nodiscard]] bool empty() const { return stretches_.empty(); }
    [[nodiscard]] bool shows_untyped() const;
    /// Whether the next frame will differ.
    [[nodiscard]] bool moves(const TypingMoment& moment, int length) const;
    [[nodiscard]] Glyph of(int index, const TypingMoment& moment) const;

private:
    /// The lengths of the entrances are in characters.
    struct Stretch {
        int index = 0;
        Vec2 offset;
        Vec2 jitter;
        float amplitude = 0;
        float frequency = 0;
        float wavelength = 0;
        float dissolve_length = 0;
        float flip_length = 0;
        float zoom_length = 0;
        float first_zoom = 0;
        float untyped_alpha = 0;
    };

    std::vector<Stretch> stretches_;
};

}  // namespace emaki
