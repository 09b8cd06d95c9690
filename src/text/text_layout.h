#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/color.h"
#include "base/geometry.h"
#include "text/glyph.h"
#include "text/text_style.h"

namespace emaki {

// An `index` below counts the text's characters (code points) in reading order from 0. Tags do not count; a line
// break, a {space} and an inline displayable count as one each. Positions are in canvas units, from the top left
// corner of the text's box.

struct PlacedGlyph {
    GlyphKey key;
    Vec2 pen;  ///< On the baseline. Round it to a whole pixel of the window.
    Color color;
    std::optional<Color> outline_color;  ///< From {outlinecolor}.
    int index = 0;
    int link = -1;  ///< Into TextLayout::links.
};

/// One character's piece of an underline or a strikethrough.
struct TextRule {
    Rect box;
    Color color;
    std::optional<Color> outline_color;
    int index = 0;
};

struct InlineBox {
    std::string image;     ///< The argument of {image}, or empty for a displayable token.
    int displayable = -1;  ///< The token's number, or -1 for {image}.
    Rect box;
    int index = 0;
};

struct TextLink {
    std::string target;
    std::vector<Rect> boxes;  ///< One for each unbroken stretch on a line.
    int index = 0;            ///< Of its first character.
};

/// Where typing halts: {w} and {p} are kWait, {nw} is kNoWait.
struct TextStop {
    enum class Kind : std::uint8_t { kWait, kNoWait };

    Kind kind = Kind::kWait;
    int index = 0;                  ///< How many characters show by then.
    std::optional<double> seconds;  ///< The tag's argument.

    bool operator==(const TextStop&) const = default;
};

/// From `index` until the next entry, typing runs at `fixed_cps` (or else the base speed) times `factor`.
struct TypingSpeed {
    int index = 0;
    std::optional<double> fixed_cps;
    double factor = 1;

    bool operator==(const TypingSpeed&) const = default;
};

/// From `index` until the next entry, the text is within `{shader=name}`, or within none if that is empty.
struct ShadedStretch {
    int index = 0;
    std::string name;
};

/// When characters appear. A speed of 0 shows them at once.
struct TypingTimeline {
    int length = 0;      ///< Characters that are ever shown: those after {done} only take up room.
    int fast_index = 0;  ///< Characters before the last {fast}, which show at once.
    bool has_fast = false;
    bool has_done = false;
    std::vector<TextStop> stops;  ///< In order; only those after the last {fast} and before {done}.
    std::vector<TypingSpeed> speeds;

    /// How long it takes to go from `from` characters showing to `to`.
    [[nodiscard]] double seconds_between(int from, int to, double base_cps) const;
    /// How many characters show `seconds` after `from` did; at most `length`. Stops are the caller's to honour.
    [[nodiscard]] int shown_after(int from, double seconds, double base_cps) const;
};

struct TextLayout {
    Vec2 size;
    float baseline = 0;  ///< Of the first line.
    int line_count = 0;
    /// True if no line was wrapped. The layout then holds for any maximum width of at least `size.x`.
    bool fits_unwrapped = true;
    std::vector<PlacedGlyph> glyphs;  ///< Spaces are left out.
    std::vector<TextRule> rules;
    std::vector<InlineBox> inlines;
    std::vector<TextLink> links;
    std::vector<TextOutline> outlines;  ///< The style's.
    /// If TextOptions::carets asked: a box of no width and the line's height before each character, and after the last.
    std::vector<Rect> carets;
    TypingTimeline typing;
    std::vector<ShadedStretch> shaded;

    /// The link under `point` among the first `shown` characters, or -1.
    [[nodiscard]] int link_at(Vec2 point, int shown) const;
};

/// Receives a text's ink, back to front. Colours are not premultiplied.
class TextPainter {
public:
    virtual ~TextPainter() = default;
    virtual void glyph(const GlyphKey& key, Vec2 pen, Color color, int index) = 0;
    virtual void rule(const Rect& box, Color color, int index) = 0;
    /// What comes until `end_group` is drawn off screen, then blended as one picture at `opacity`. Only translucent
    /// outlines need this, to be even where letters overlap. Groups do not nest.
    virtual void begin_group(float opacity) = 0;
    virtual void end_group() = 0;
};

/// Walks the first `shown` characters: each outline, then the fill. Inline displayables are the caller's to draw.
void paint_text(const TextLayout& layout, int shown, TextPainter& painter);
/// One of the outlines, or the fill, which is the layer after them.
void paint_text_layer(const TextLayout& layout, int shown, std::size_t layer, TextPainter& painter);

}  // namespace emaki
