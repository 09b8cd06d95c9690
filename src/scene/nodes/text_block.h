#pragma once

#include "scene/nodes/text_shading.h"
#include "scene/slot.h"
#include "text/markup.h"
#include "text/typesetter.h"

namespace emaki {

/// The laid-out text of a `text` or an `input`, with the displayables inside it.
class TextBlock : private TextHooks {
public:
    TextBlock(Stage& stage, const Node& owner) : stage_(stage), owner_(owner) {}

    /// `text` is markup, or a list of markup and displayables. Bad markup is logged, and shown as it was written.
    void set(const Value& text, Vec2 room, WidgetState state, int hovered_link = -1, bool carets = false);
    /// Whether the last `set` still holds in another width.
    [[nodiscard]] bool fits(float width) const {
        return width == width_ || (layout_.fits_unwrapped && width >= layout_.size.x);
    }
    /// Keeps the displayables inside moving.
    void update_inlines();
    [[nodiscard]] const TextLayout& layout() const { return layout_; }
    [[nodiscard]] const TextShading& shading() const { return shading_; }
    void draw(DrawPass& pass, const Paint& paint, const TypingMoment& moment) const;

    /// For dialogue: where typing is to halt, and what stands there to ask for a click. It holds from the next `set`.
    struct Mark {
        int halt = -1;  ///< Counts `{w}` and `{p}` from 0. Any other number is the end.
        Value pieces;   ///< Markup and displayables.
    } mark;

private:
    struct Inline {
        Value source;
        Slot slot;
    };

    std::vector<TextToken> read_tokens(const Value& text);
    void read_shaders();
    void draw_part(DrawPass& pass, const Paint& paint, const TypingMoment& moment, const TextShading::Part& part,
                   std::size_t layer) const;
    void insert_mark(std::vector<TextToken>& tokens);
    int add_inline(const Value& displayable);
    [[nodiscard]] TextStyle style_of(const Style& style, WidgetState state) const;

    Vec2 image_size(std::string_view name) override;
    Vec2 displayable_size(int displayable) override;
    std::optional<TextStyle> named_style(std::string_view name) override;
    TextStyle link_style(std::string_view target, bool hovered, const TextStyle& around) override;
    std::optional<RubyStyle> ruby_style(bool alternate) override;

    Stage& stage_;
    const Node& owner_;
    TextLayout layout_;
    TextShading shading_;
    std::vector<Inline> inlines_;
    Vec2 inline_room_;
    WidgetState state_ = WidgetState::kIdle;
    float width_ = -1;
    bool has_programs_ = false;
};

}  // namespace emaki
