#include "text/line_placer.h"

#include <unicode/ubidi.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace emaki {
namespace {

/// Places everything as if lines ran across. Vertical text is turned afterwards.
class LinePlacer {
public:
    LinePlacer(StyledText& text, const Shaper& shaper, const TextStyle& style, Rect area, TextLayout& layout)
        : text_(text), shaper_(shaper), style_(style), area_(area), layout_(layout), bottom_(area.y) {}

    [[nodiscard]] float bottom() const { return bottom_; }

    void place(const TextLine& line) {
        const Letter& marker = text_.letters[line.end];
        const bool then_gap = line.ends_paragraph && marker.kind == Letter::Kind::kVerticalSpace;
        const bool only_gap = then_gap && line.letters.begin == line.end;
        start_line(line);
        if (layout_.line_count == 0) layout_.baseline = baseline_;
        set_letters(line);
        if (!only_gap) {
            ++layout_.line_count;
            bottom_ = top_ + height_ + style_.line_spacing;
        }
        if (then_gap) bottom_ += marker.advance;
    }

private:
    InlineBox& inline_at(int letter) {
        return *std::ranges::lower_bound(layout_.inlines, letter, {}, &InlineBox::index);
    }

    void start_line(const TextLine& line) {
        float ascent = 0;
        bool has_ruby = false;
        height_ = 0;
        const auto include = [&](const SizedFont& font) {
            ascent = std::max(ascent, font.ascent());
            height_ = std::max(height_, font.height());
        };
        if (line.letters.begin == line.letters.end) include(*text_.look_of(line.letters.begin).sized);
        for (int letter = line.letters.begin; letter < line.letters.end; ++letter) {
            const Letter::Kind kind = text_.letters[letter].kind;
            if (text_.is_ruby(letter)) {
                has_ruby = true;
            } else if (kind == Letter::Kind::kCharacter) {
                include(*text_.look_of(letter).sized);
            } else if (kind == Letter::Kind::kInline) {
                height_ = std::max(height_, inline_at(letter).box.size()[style_.vertical ? 0 : 1]);
            }
        }
        top_ = bottom_ + style_.line_leading + (has_ruby ? style_.ruby_line_leading : 0);
        baseline_ = top_ + ascent;
    }

    /// Calls `visit` with each of `letters`, from left to right.
    template <class Visit>
    void for_each_in_sight(LetterRange letters, Visit visit) {
        const std::span all(text_.letters.data() + letters.begin, text_.letters.data() + letters.end);
        if (std::ranges::none_of(all, &Letter::bidi_level)) {
            for (int letter = letters.begin; letter < letters.end; ++letter) visit(letter);
            return;
        }
        std::vector<UBiDiLevel> levels(all.size());
        std::vector<std::int32_t> order(all.size());
        std::ranges::transform(all, levels.begin(), &Letter::bidi_level);
        ubidi_reorderVisual(levels.data(), static_cast<int>(levels.size()), order.data());
        for (const int offset : order) visit(letters.begin + offset);
    }

    void set_letters(const TextLine& line) {
        float spare = area_.width - line.width;
        if (line.letters.end > line.letters.begin) spare += text_.letters[line.letters.end - 1].clearance;
        float stretch = 0;
        if (style_.justify && !line.ends_paragraph) {
            const auto spaces = std::count(&text_.codes[line.letters.begin], &text_.codes[line.letters.end], ' ');
            if (spaces > 0) stretch = std::exchange(spare, 0) / spaces;
        }
        const float left = area_.x + std::floor(spare * style_.textalign) + (line.right_to_left ? 0 : line.indent);
        float x = left;
        for_each_in_sight(line.letters, [&](int index) {
            if (text_.is_ruby(index)) return;
            Letter& letter = text_.letters[index];
            if (text_.codes[index] == ' ') letter.advance += stretch;
            set_letter(index, {x, baseline_});
            x += letter.advance;
        });
        for (;
             next_ruby_ < text_.rubies.size() && text_.rubies[next_ruby_].top.begin <= line.end - !line.ends_paragraph;
             ++next_ruby_) {
            set_ruby(text_.rubies[next_ruby_], line, left);
        }
        if (!layout_.carets.empty()) set_carets(line, line.right_to_left ? left : x);
    }

    void set_ruby(const Ruby& ruby, const TextLine& line, float line_left) {
        const LetterRange top{ruby.top.begin, std::min(ruby.top.end, line.letters.end)};
        if (top.begin >= top.end) return;
        std::optional<std::pair<float, float>> base;
        for (int index = std::max(ruby.base.begin, line.letters.begin); index < ruby.base.end; ++index) {
            if (text_.is_ruby(index)) continue;
            const Letter& letter = text_.letters[index];
            const auto [left, right] = base.value_or(std::pair(letter.x, letter.x));
            base = {std::min(left, letter.x), std::max(right, letter.x + letter.advance)};
        }
        float x = base ? (base->first + base->second) / 2 : line_left;
        for (int index = top.begin; index < top.end; ++index) x -= text_.letters[index].advance / 2;
        const float y = ruby.yoffset != 0 ? baseline_ + ruby.yoffset : top_;
        for_each_in_sight(top, [&](int index) {
            set_letter(index, {x, y});
            x += text_.letters[index].advance;
        });
    }

    void set_letter(int index, Vec2 pen) {
        Letter& letter = text_.letters[index];
        const TextLook& look = text_.looks[letter.look];
        letter.x = pen.x;
        const float left = std::round(pen.x);
        for (const ShapedGlyph& glyph : shaper_.glyphs_of(letter)) {
            const Color color =
                (glyph.key.flags & GlyphKey::kColored) ? Color{255, 255, 255, look.color.a} : look.color;
            layout_.glyphs.push_back(
                {glyph.key, Vec2{left, pen.y} + glyph.offset, color, look.outline_color, index, look.link});
        }
        if (letter.kind == Letter::Kind::kInline) {
            Rect& box = inline_at(index).box;
            if (style_.vertical) std::swap(box.width, box.height);
            box = Rect::at({left, top_}, box.size());
        }
        if (!look.underline && !look.strikethrough && look.link < 0) return;
        const float width = std::round(pen.x + letter.advance) - left;
        if (width <= 0) return;
        const auto add_rule = [&](RuleMetrics rule) {
            if (letter.kind != Letter::Kind::kCharacter) return;
            layout_.rules.push_back(
                {{left, pen.y + rule.top, width, rule.thickness}, look.color, look.outline_color, index});
        };
        if (look.underline) add_rule(look.sized->underline());
        if (look.strikethrough) add_rule(look.sized->strikethrough());
        if (look.link >= 0 && look.ruby < 0) extend_link(layout_.links[look.link].boxes, {left, top_, width, height_});
    }

    static void extend_link(std::vector<Rect>& boxes, const Rect& box) {
        if (!boxes.empty() && boxes.back().y == box.y && boxes.back().right() == box.x) {
            boxes.back().width += box.width;
        } else {
            boxes.push_back(box);
        }
    }

    void set_carets(const TextLine& line, float end_x) {
        float after_previous = end_x;
        for (int index = line.letters.begin; index < line.end + line.ends_paragraph; ++index) {
            const Letter& letter = text_.letters[index];
            float x = after_previous;
            if (index < line.letters.end && !letter.continues && !text_.is_ruby(index)) {
                const bool backward = letter.bidi_level % 2 == 1;
                x = letter.x + (backward ? letter.advance : 0);
                after_previous = letter.x + (backward ? 0 : letter.advance);
            }
            layout_.carets[index] = {std::round(x), top_, 0, height_};
        }
    }

    StyledText& text_;
    const Shaper& shaper_;
    const TextStyle& style_;
    Rect area_;
    TextLayout& layout_;
    float bottom_;
    float top_ = 0;
    float baseline_ = 0;
    float height_ = 0;
    std::size_t next_ruby_ = 0;
};

/// A quarter turn clockwise, which makes lines into columns that follow from right to left.
void turn_into_columns(TextLayout& layout) {
    std::swap(layout.size.x, layout.size.y);
    const float right = layout.size.x;
    const auto turn = [&](Rect& box) { box = {right - box.bottom(), box.x, box.height, box.width}; };
    for (PlacedGlyph& glyph : layout.glyphs) glyph.pen = {right - glyph.pen.y, glyph.pen.x};
    for (TextRule& rule : layout.rules) turn(rule.box);
    for (InlineBox& item : layout.inlines) turn(item.box);
    for (TextLink& link : layout.links) std::ranges::for_each(link.boxes, turn);
    std::ranges::for_each(layout.carets, turn);
}

}  // namespace

void place_lines(StyledText& text, std::span<const TextLine> lines, const Shaper& shaper, const TextStyle& style,
                 OutlineMargins margins, bool carets, TextLayout& layout) {
    const float sides = margins.before.x + margins.after.x;
    float width = std::max(0.0F, style.min_width - sides);
    for (const TextLine& line : lines) width = std::max(width, std::ceil(line.width));
    layout.glyphs.reserve(text.letters.size());
    if (carets) layout.carets.resize(text.letters.size());
    LinePlacer placer(text, shaper, style, Rect::at(margins.before, {width, 0}), layout);
    for (const TextLine& line : lines) placer.place(line);
    // Negative spacing pulls lines together, but does not cut off the last.
    const float bottom = placer.bottom() - std::min(0.0F, style.line_spacing);
    layout.size = {width + sides, std::max(0.0F, bottom + margins.after.y)};
    if (style.vertical) turn_into_columns(layout);
}

}  // namespace emaki
