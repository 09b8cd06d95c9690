#include "scene/nodes/text_block.h"

#include <fmt/core.h>

#include "base/errors.h"
#include "scene/depth.h"
#include "scene/nodes/text_mesh.h"
#include "scene/stage.h"
#include "scene/text_styles.h"

namespace emaki {
namespace {

class GlyphSink final : public TextPainter {
public:
    GlyphSink(Painter& painter, const Paint& paint, Vec2 size, std::optional<Color> ink)
        : painter_(painter), outer_(paint), paint_(paint), size_(size), ink_(ink) {}

    /// Null for none. Both must outlive it.
    void shade(const TextShading* shading, const TypingMoment* moment) {
        shading_ = shading;
        moment_ = moment;
    }

    /// Leaves out the other parts' characters. Those of a part with a program are moved by its mesh.
    void keep_to(const TextShading::Part& part) { part_ = part; }

    void glyph(const GlyphKey& key, Vec2 pen, Color color, int index) override {
        if (shading_ == nullptr) return painter_.glyph(key, pen, inked(color), paint_);
        constexpr float kMiddleOfUsualLetter = 0.3F / 64;
        const Vec2 middle = pen + Vec2{static_cast<float>(key.size_64ths) * kMiddleOfUsualLetter, 0};
        painter_.glyph(key, pen, inked(color), shaded(index, middle));
    }

    void rule(const Rect& box, Color color, int index) override {
        painter_.solid(box, inked(color), shading_ == nullptr ? paint_ : shaded(index, box.center()));
    }

    void begin_group(float opacity) override {
        constexpr float kOverhang = 64;
        Paint group = outer_;
        group.alpha *= opacity;
        painter_.begin_group({-kOverhang, -kOverhang, size_.x + 2 * kOverhang, size_.y + 2 * kOverhang}, group, {});
        paint_ = {.transform = outer_.transform, .subpixel = outer_.subpixel};
    }

    void end_group() override {
        painter_.end_group();
        paint_ = outer_;
    }

private:
    [[nodiscard]] Color inked(Color own) const { return ink_ && own.a > 0 ? *ink_ : own; }

    [[nodiscard]] Paint shaded(int index, Vec2 middle) const {
        const TextShading::Glyph glyph = shading_->of(index, *moment_);
        Paint paint = paint_;
        paint.alpha *= index >= part_.begin && index < part_.end ? glyph.alpha : 0;
        if (part_.program == nullptr) paint.transform = paint.transform.moved(glyph.offset);
        if (glyph.zoom != Vec2{1, 1})
            paint.transform = paint.transform.moved(middle) * Affine::scaling(glyph.zoom).moved(middle * -1.0F);
        return paint;
    }

    Painter& painter_;
    const Paint& outer_;
    Paint paint_;
    Vec2 size_;
    std::optional<Color> ink_;
    const TextShading* shading_ = nullptr;
    const TypingMoment* moment_ = nullptr;
    TextShading::Part part_{.end = std::numeric_limits<int>::max()};
};

/// A button's states must still differ once its own colours are gone.
Color contrasting_ink(WidgetState state) {
    if (state == WidgetState::kHover || state == WidgetState::kSelectedHover) return {255, 255, 0, 255};
    if (state == WidgetState::kSelectedIdle) return {0, 255, 255, 255};
    return state == WidgetState::kIdle ? Color{255, 255, 255, 255} : Color{160, 160, 160, 255};
}

std::span<const Value> pieces_of(const Value& text) {
    return text.is(Value::Type::kList) ? text.items() : std::span(&text, 1);
}

}  // namespace

int TextBlock::add_inline(const Value& displayable) {
    auto found = std::ranges::find(inlines_, displayable, &Inline::source);
    if (found == inlines_.end()) {
        Inline added{displayable};
        added.slot.update(stage_, displayable);
        found = inlines_.insert(found, std::move(added));
    }
    return static_cast<int>(found - inlines_.begin());
}

std::vector<TextToken> TextBlock::read_tokens(const Value& text) {
    std::vector<TextToken> tokens;
    for (const Value& piece : pieces_of(text)) {
        if (piece.is(Value::Type::kString)) {
            std::ranges::move(tokenize(piece.text()), std::back_inserter(tokens));
        } else if (!piece.is_none()) {
            tokens.push_back({TextToken::Kind::kDisplayable, {}, add_inline(piece)});
        }
    }
    if (!stage_.rewrites_text) return tokens;
    std::vector<Value> pairs;
    for (const TextToken& token : tokens) {
        const bool picture = token.kind == TextToken::Kind::kDisplayable;
        pairs.emplace_back(std::vector<Value>{static_cast<int>(token.kind),
                                              picture ? inlines_[token.displayable].source : Value(token.text)});
    }
    tokens.clear();
    const Value rewritten = stage_.hooks.text.rewrite_text(pairs);
    for (const Value& pair : rewritten.items()) {
        const auto kind = static_cast<TextToken::Kind>(std::clamp(static_cast<int>(pair[0].number()), 1, 4));
        tokens.push_back(
            {kind, std::string(pair[1].text()), kind == TextToken::Kind::kDisplayable ? add_inline(pair[1]) : 0});
    }
    return tokens;
}

void TextBlock::insert_mark(std::vector<TextToken>& tokens) {
    const auto tag_name = [](const TextToken& token) {
        return token.kind == TextToken::Kind::kTag ? split_text_tag(token.text).name : std::string_view();
    };
    const auto end = std::ranges::find(tokens, "done", tag_name);
    auto place = std::ranges::find(std::reverse_iterator(end), tokens.rend(), "fast", tag_name).base();
    for (int halts = 0; place != end; ++place) {
        if ((tag_name(*place) == "w" || tag_name(*place) == "p") && halts++ == mark.halt) break;
    }
    const std::vector<TextToken> added = read_tokens(mark.pieces);
    tokens.insert(place, added.begin(), added.end());
}

void TextBlock::set(const Value& text, Vec2 room, WidgetState state, int hovered_link, bool carets) {
    const TextStyle style = read_text_style(stage_, [&](Prop prop) -> const Value& { return owner_.get(prop); });
    TextOptions options{style.vertical ? room.y : room.x, this, hovered_link, carets, carets};
    width_ = room.x;
    state_ = state;
    inline_room_ = {room.x, style.size};
    inlines_.clear();
    std::vector<TextToken> tokens;
    try {
        tokens = read_tokens(text);
        if (!mark.pieces.is_none()) insert_mark(tokens);
        layout_ = stage_.typesetter.layout(tokens, style, options);
    } catch (const GameError& error) {
        std::string written;
        for (const Value& piece : pieces_of(text)) written += piece.text();
        constexpr std::size_t kLongestQuote = 200;
        stage_.log.warn(error.reworded(
            fmt::format("{} in the text \"{}\"", error.what(), written.substr(0, kLongestQuote)), codes::kTextTag));
        tokens = tokenize(escape_markup(written));
        layout_ = stage_.typesetter.layout(tokens, style, options);
    }
    read_shaders();
    has_programs_ = shading_.has_programs() && !style.vertical;
    if (has_programs_ && !std::exchange(options.carets, true))
        layout_ = stage_.typesetter.layout(tokens, style, options);
}

void TextBlock::read_shaders() {
    shading_.clear();
    const Value own = owner_.get(Prop::textshader);
    const auto add_picture = [&](const Value& picture) {
        const int number = add_inline(picture);
        displayable_size(number);
        return number;
    };
    const auto add = [&](int index, const Value& name) {
        shading_.add(index, stage_.hooks.text.text_shading(name), add_picture);
    };
    if (own.truthy()) add(0, own);
    for (const ShadedStretch& stretch : layout_.shaded) add(stretch.index, stretch.name.empty() ? own : stretch.name);
}

void TextBlock::update_inlines() {
    for (std::size_t index = 0; index < inlines_.size(); ++index) displayable_size(static_cast<int>(index));
}

Vec2 TextBlock::image_size(std::string_view name) { return displayable_size(add_inline(name)); }

Vec2 TextBlock::displayable_size(int displayable) {
    const Slot& slot = inlines_[displayable].slot;
    return slot ? slot->layout(inline_room_, state_) : Vec2{};
}

TextStyle TextBlock::style_of(const Style& style, WidgetState state) const {
    return read_text_style(stage_, [&](Prop prop) -> const Value& { return style.get(prop, state); });
}

std::optional<TextStyle> TextBlock::named_style(std::string_view name) {
    const Style* style = stage_.styles.find(name);
    return style != nullptr ? std::optional(style_of(*style, state_)) : std::nullopt;
}

TextStyle TextBlock::link_style(std::string_view target, bool hovered, const TextStyle& around) {
    const Value name = stage_.hooks.text.hyperlink_style(owner_.get(Prop::hyperlink_functions), target);
    const Style& link = stage_.styles.require(name.text());
    const WidgetState state = hovered ? WidgetState::kHover : WidgetState::kIdle;
    TextStyle style = style_of(link, state);
    style.size = around.size;
    if (stage_.typesetter.aids.high_contrast) {
        style.underline = true;
        style.bold = hovered;
    }
    return style;
}

std::optional<RubyStyle> TextBlock::ruby_style(bool alternate) {
    const Value& name = owner_.get(alternate ? Prop::altruby_style : Prop::ruby_style);
    if (name.is_none()) return std::nullopt;
    const Style& style = stage_.styles.require(name.text());
    return RubyStyle{style_of(style, state_), static_cast<float>(style.get(Prop::yoffset, state_).number()),
                     style.get(Prop::color, state_).is_none()};
}

void TextBlock::draw_part(DrawPass& pass, const Paint& paint, const TypingMoment& moment, const TextShading::Part& part,
                          std::size_t layer) const {
    const auto draw_glyphs = [&](const Paint& how) {
        GlyphSink sink(pass.painter, how, layout_.size, std::nullopt);
        sink.shade(&shading_, &moment);
        sink.keep_to(part);
        paint_text_layer(layout_, part.end, layer, sink);
    };
    if (part.program == nullptr) return draw_glyphs(paint);
    Model model = text_model(layout_, shading_, part, layer, moment);
    const auto chance = [&] { return std::uniform_real_distribution<float>()(stage_.dice); };
    model.uniforms.push_back({"u_random", {chance(), chance(), chance(), chance()}});
    std::vector<Node*> pictures;
    for (const int number : part.program->pictures) {
        Node* picture = pictures.emplace_back(&*inlines_[number].slot);
        model.uniforms.push_back({fmt::format("res{}", pictures.size()), {picture->size().x, picture->size().y}});
    }
    DrawPass unheard{pass.painter};
    draw_model(model, unheard, paint, [&](int texture, const Paint& flat) {
        if (texture == 0) return draw_glyphs(flat);
        Node& picture = *pictures[texture - 1];
        Paint stretched = flat;
        stretched.transform = flat.transform.moved(model.bounds.corner()) *
                              Affine::scaling({model.bounds.width / std::max(picture.size().x, 1.0F),
                                               model.bounds.height / std::max(picture.size().y, 1.0F)});
        picture.draw(unheard, stretched);
    });
}

void TextBlock::draw(DrawPass& pass, const Paint& paint, const TypingMoment& moment) const {
    const int shown = moment.shown;
    const bool contrast = stage_.typesetter.aids.high_contrast && !layout_.glyphs.empty();
    if (contrast) pass.painter.solid(Rect::of_size(layout_.size), {0, 0, 0, 255}, paint);
    if (has_programs_ && !contrast) {
        for (std::size_t layer = 0; layer <= layout_.outlines.size(); ++layer) {
            for (const TextShading::Part& part : shading_.parts(layout_.typing.length))
                draw_part(pass, paint, moment, part, layer);
        }
    } else {
        const auto ink = contrast ? std::optional(contrasting_ink(state_)) : std::nullopt;
        GlyphSink sink(pass.painter, paint, layout_.size, ink);
        if (!shading_.empty()) sink.shade(&shading_, &moment);
        paint_text(layout_, shading_.shows_untyped() ? layout_.typing.length : shown, sink);
    }
    for (const InlineBox& box : layout_.inlines) {
        const auto found = box.displayable >= 0 ? inlines_.begin() + box.displayable
                                                : std::ranges::find(inlines_, Value(box.image), &Inline::source);
        if (box.index >= shown || found == inlines_.end() || !found->slot) continue;
        Paint moved = paint;
        moved.transform = paint.transform.moved(box.box.corner() + found->slot->placement().offset);
        found->slot->draw(pass, moved);
    }
}

}  // namespace emaki
