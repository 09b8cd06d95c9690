#include "text/text_layout.h"

#include <algorithm>
#include <cmath>

namespace emaki {
namespace {

/// Calls `visit(first, end, cps)` for each stretch of one speed within [from, to), until it returns false.
template <class Visit>
void for_each_stretch(const std::vector<TypingSpeed>& speeds, int from, int to, double base_cps, Visit visit) {
    double cps = base_cps;
    for (const TypingSpeed& speed : speeds) {
        if (speed.index >= to) break;
        if (speed.index > from) {
            if (!visit(from, speed.index, cps)) return;
            from = speed.index;
        }
        cps = speed.fixed_cps.value_or(base_cps) * speed.factor;
    }
    if (from < to) visit(from, to, cps);
}

/// Paints the pieces of an outline whose colour has this `alpha`.
void paint_outline(const TextLayout& layout, int shown, const TextOutline& outline, std::uint8_t alpha,
                   TextPainter& painter) {
    const auto opaque_color = [&](const auto& piece) -> std::optional<Color> {
        const Color color = piece.outline_color.value_or(outline.color);
        if (piece.index >= shown || color.a != alpha) return std::nullopt;
        return Color{color.r, color.g, color.b, 255};
    };
    const float width = outline.width;
    if (alpha < 255) painter.begin_group(alpha / 255.0F);
    for (const PlacedGlyph& glyph : layout.glyphs) {
        const auto color = opaque_color(glyph);
        if (!color || (glyph.key.flags & GlyphKey::kColored)) continue;
        GlyphKey key = glyph.key;
        key.outline_64ths = static_cast<std::uint32_t>(std::lround(width * 64));
        painter.glyph(key, glyph.pen + outline.offset, *color, glyph.index);
    }
    for (const TextRule& rule : layout.rules) {
        const Vec2 growth{width, width};
        if (const auto color = opaque_color(rule)) {
            painter.rule(Rect::at(rule.box.corner() + outline.offset - growth, rule.box.size() + growth * 2), *color,
                         rule.index);
        }
    }
    if (alpha < 255) painter.end_group();
}

}  // namespace

double TypingTimeline::seconds_between(int from, int to, double base_cps) const {
    double seconds = 0;
    for_each_stretch(speeds, from, to, base_cps, [&](int first, int end, double cps) {
        if (cps > 0) seconds += (end - first) / cps;
        return true;
    });
    return seconds;
}

int TypingTimeline::shown_after(int from, double seconds, double base_cps) const {
    constexpr double kRoundingSlack = 1e-6;  // So that seconds_between(a, b) after a, b characters show.
    int shown = length;
    for_each_stretch(speeds, from, length, base_cps, [&](int first, int end, double cps) {
        if (!(cps > 0)) return true;
        const double typed = std::max(0.0, seconds * cps) + kRoundingSlack;
        seconds -= (end - first) / cps;
        if (typed >= end - first) return true;
        shown = first + static_cast<int>(typed);
        return false;
    });
    return shown;
}

int TextLayout::link_at(Vec2 point, int shown) const {
    for (std::size_t link = 0; link < links.size() && links[link].index < shown; ++link) {
        for (const Rect& box : links[link].boxes) {
            if (box.contains(point)) return static_cast<int>(link);
        }
    }
    return -1;
}

void paint_text(const TextLayout& layout, int shown, TextPainter& painter) {
    for (std::size_t layer = 0; layer <= layout.outlines.size(); ++layer)
        paint_text_layer(layout, shown, layer, painter);
}

void paint_text_layer(const TextLayout& layout, int shown, std::size_t layer, TextPainter& painter) {
    shown = std::min(shown, layout.typing.length);
    if (layer < layout.outlines.size()) {
        const TextOutline& outline = layout.outlines[layer];
        std::array<bool, 256> alpha_used{};
        const auto note_alpha = [&](const auto& piece) {
            if (piece.index < shown) alpha_used[piece.outline_color.value_or(outline.color).a] = true;
        };
        std::ranges::for_each(layout.glyphs, note_alpha);
        std::ranges::for_each(layout.rules, note_alpha);
        for (int alpha = 1; alpha < 256; ++alpha) {
            if (alpha_used[alpha]) paint_outline(layout, shown, outline, alpha, painter);
        }
        return;
    }
    for (const PlacedGlyph& glyph : layout.glyphs) {
        if (glyph.index < shown) painter.glyph(glyph.key, glyph.pen, glyph.color, glyph.index);
    }
    for (const TextRule& rule : layout.rules) {
        if (rule.index < shown) painter.rule(rule.box, rule.color, rule.index);
    }
}

}  // namespace emaki
