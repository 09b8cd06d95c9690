#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <vector>

#include "base/clock.h"
#include "base/geometry.h"
#include "render/model.h"
#include "scene/value.h"
#include "text/text_layout.h"

namespace emaki {

/// How far a text has been typed, and when.
struct TypingMoment {
    int shown = 0;    ///< Characters.
    int settled = 0;  ///< Those before this appeared at once, and so play no entrance.
    /// Like `shown`, but with the fraction, and going on past the end.
    double typed = std::numeric_limits<double>::infinity();
    double now = 0;
    int limit = 0;     ///< Where typing is to halt.
    double since = 0;  ///< When the `settled` characters were showing.
    double cps = 0;
};

/// The GLSL of a game's own text shaders.
struct TextProgram {
    ModelShader shader;
    std::vector<Uniform> uniforms;
    std::vector<int> pictures;  ///< For its textures after the text's, as numbers of the text's inline displayables.
    double extra_seconds = 0;   ///< It goes on for these and `extra_characters` after the last character is typed.
    double extra_characters = 0;
    double redraw_seconds = kNever;  ///< From then on.
    bool types = false;              ///< It hides what is not yet typed by itself.

    /// Since typing began, up to when it is over.
    [[nodiscard]] double slow_time(const TypingTimeline& timeline, const TypingMoment& moment) const;
    [[nodiscard]] double slow_length(const TypingTimeline& timeline, const TypingMoment& moment) const;
};

/// The shaders of a text. The stock ones only move, scale and fade whole glyphs, so the text stays in its batch.
class TextShading {
public:
    struct Glyph {
        Vec2 offset;
        Vec2 zoom{1, 1};  ///< About the middle of its baseline.
        float alpha = 1;
    };

    /// Characters that have the same shaders.
    struct Part {
        int begin = 0;
        int end = 0;
        const TextProgram* program = nullptr;
    };

    void clear() { stretches_.clear(); }
    /// From the character `index` on. `given` is from `text_shading` of python/emaki/graphics/text_shaders.py.
    void add(int index, const Value& given, const std::function<int(const Value&)>& add_picture);

    [[nodiscard]] bool empty() const { return stretches_.empty(); }
    [[nodiscard]] bool shows_untyped() const;
    [[nodiscard]] bool has_programs() const;
    [[nodiscard]] std::vector<Part> parts(int length) const;
    /// When it next looks different.
    [[nodiscard]] double next_change(const TypingTimeline& timeline, const TypingMoment& moment) const;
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
        std::shared_ptr<const TextProgram> program;
    };

    std::vector<Stretch> stretches_;
};

}  // namespace emaki
