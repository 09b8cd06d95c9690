#include "text/styled_text.h"

#include <fast_float/fast_float.h>
#include <fmt/core.h>
#include <unicode/utf8.h>

#include <cmath>
#include <utility>

#include "base/errors.h"
#include "text/tag_table.h"

namespace emaki {
namespace {

constexpr std::uint32_t kObjectCode = 0xFFFC;
constexpr double kMaxArgument = 1e6;
constexpr std::size_t kMaxFontSettings = 64;

float checked_font_size(float size) {
    if (!(size <= Typesetter::kMaxFontSize)) {
        throw GameError(fmt::format("The text size {} is over the limit of {}.", size, Typesetter::kMaxFontSize));
    }
    return std::max(1.0F, size);
}

/// Takes the properties that can change within a text.
void take_style(TextLook& look, const TextStyle& style) {
    look.font = {style.font,      checked_font_size(style.size),
                 style.bold,      style.italic,
                 style.antialias, style.hinting,
                 style.instance,  style.axis};
    look.color = style.color;
    look.kerning = style.kerning;
    look.underline = style.underline;
    look.strikethrough = style.strikethrough;
    look.features = style.font_features;
}

/// A tag with its argument, which it reads or else complains about.
class WrittenTag : public TextTag {
public:
    explicit WrittenTag(std::string_view inside) : TextTag(split_text_tag(inside)), inside_(inside) {}

    [[noreturn]] void fail(std::string_view problem) const {
        throw GameError(fmt::format("The text tag {{{}}} {}.", inside_, problem));
    }

    [[nodiscard]] std::string_view text() const {
        if (!argument) fail("needs a value after '='");
        return *argument;
    }

    [[nodiscard]] double number() const { return number_in(trimmed()); }
    [[nodiscard]] std::optional<double> factor() const {
        return trimmed().starts_with('*') ? std::optional(number_in(trimmed().substr(1))) : std::nullopt;
    }

    /// "5" replaces `value`; "+5", "-5" and "*5" change it.
    [[nodiscard]] double applied_to(double value) const {
        if (const auto by = factor()) return value * *by;
        return trimmed().starts_with('+') || trimmed().starts_with('-') ? value + number() : number();
    }

    [[nodiscard]] Color color() const {
        const auto color = parse_color(trimmed());
        if (!color) fail("needs a colour such as #f80 or #ff8800");
        return *color;
    }

    void add_to(std::vector<FontSetting>& settings) const {
        if (key.empty()) fail("needs a name after ':'");
        std::erase_if(settings, [&](const FontSetting& setting) { return setting.name == key; });
        if (settings.size() >= kMaxFontSettings) fail(fmt::format("is past the limit of {} at once", kMaxFontSettings));
        settings.push_back({std::string(key), static_cast<float>(number())});
    }

private:
    [[nodiscard]] std::string_view trimmed() const {
        std::string_view value = text();
        value.remove_prefix(std::min(value.size(), value.find_first_not_of(' ')));
        return value.substr(0, value.find_last_not_of(' ') + 1);
    }

    [[nodiscard]] double number_in(std::string_view digits) const {
        if (digits.starts_with('+')) digits.remove_prefix(1);
        double value = 0;
        const auto [end, error] = fast_float::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (error != std::errc() || end != digits.data() + digits.size()) fail("needs a number");
        if (!(std::abs(value) <= kMaxArgument)) fail("needs a number of at most a million");
        return value;
    }

    std::string_view inside_;
};

class TagReader {
public:
    TagReader(const TextStyle& style, const TextOptions& options, StyledText& text, TextLayout& layout)
        : style_(style),
          options_(options),
          hooks_(options.hooks ? *options.hooks : default_hooks_),
          text_(text),
          layout_(layout) {
        take_style(look_, style);
        look_.vertical = style.vertical;
    }

    void read(const TextToken& token) {
        switch (token.kind) {
            case TextToken::Kind::kText:
                return add_characters(token.text);
            case TextToken::Kind::kTag:
                return read_tag(token.text);
            case TextToken::Kind::kParagraph:
                return add(Letter::Kind::kNewline, '\n');
            case TextToken::Kind::kDisplayable:
                return add_inline({{}, token.displayable, Rect::of_size(hooks_.displayable_size(token.displayable))});
        }
    }

    void finish() {
        if (!layout_.typing.has_done) layout_.typing.length = count();
        look_.hidden = false;
        look_is_stored_ = look_is_stored_ && look_.ruby < 0;
        look_.ruby = -1;
        add(Letter::Kind::kNewline, '\n');
    }

private:
    [[nodiscard]] int count() const { return static_cast<int>(text_.letters.size()); }

    void store_look() {
        text_.looks.push_back(look_);
        look_is_stored_ = true;
        std::vector<TypingSpeed>& speeds = layout_.typing.speeds;
        const TypingSpeed before = speeds.empty() ? TypingSpeed{} : speeds.back();
        if (before.fixed_cps != look_.speed.fixed_cps || before.factor != look_.speed.factor) {
            speeds.push_back({count(), look_.speed.fixed_cps, look_.speed.factor});
        }
        if (look_.shader != (layout_.shaded.empty() ? std::string_view() : layout_.shaded.back().name))
            layout_.shaded.push_back({count(), std::string(look_.shader)});
    }

    void add(Letter::Kind kind, std::uint32_t code, float advance = 0) {
        if (look_.hidden) return;
        if (count() > Typesetter::kMaxCharacters) {
            throw GameError(fmt::format("A text is over the limit of {} characters.", Typesetter::kMaxCharacters));
        }
        if (!look_is_stored_) store_look();
        text_.codes.push_back(code);
        text_.letters.push_back({.kind = kind, .look = static_cast<int>(text_.looks.size()) - 1, .advance = advance});
        if (look_.ruby >= 0) text_.rubies[look_.ruby].top.end = count();
    }

    void add_characters(std::string_view utf8) {
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(utf8.data());
        for (std::size_t at = 0; at < utf8.size();) {
            UChar32 code = 0;
            U8_NEXT_OR_FFFD(bytes, at, utf8.size(), code);
            const bool ends_line = code == '\n' || code == 0x2028 || code == 0x2029;
            add(ends_line ? Letter::Kind::kNewline : Letter::Kind::kCharacter, code == '\t' ? ' ' : code);
        }
    }

    void add_inline(InlineBox box) {
        if (look_.hidden) return;
        box.index = count();
        add(Letter::Kind::kInline, kObjectCode, style_.vertical ? box.box.height : box.box.width);
        layout_.inlines.push_back(std::move(box));
    }

    void add_stop(TextStop::Kind kind, const WrittenTag& tag) {
        const auto seconds = tag.argument ? std::optional(std::max(0.0, tag.number())) : std::nullopt;
        if (!layout_.typing.has_done) layout_.typing.stops.push_back({kind, count(), seconds});
    }

    void read_tag(std::string_view inside) {
        const WrittenTag tag(inside);
        const TagKind kind = tag_kind(tag.name);
        if (kind == TagKind::kComment && !tag.closing) return;
        look_is_stored_ = false;  // Also for {fast}: kerning across it would move the letter before.
        if (tag.closing) {
            if (is_self_closing(kind)) tag.fail("closes a tag that takes no closing tag");
            if (outer_looks_.empty()) throw GameError(closes_nothing_problem(inside));
            if (look_.ruby_base_begin >= 0) last_ruby_base_ = {look_.ruby_base_begin, count()};
            look_ = std::move(outer_looks_.back());
            outer_looks_.pop_back();
        } else if (kind == TagKind::kUnknown) {
            throw GameError(unknown_tag_problem(tag.name));
        } else if (is_self_closing(kind)) {
            read_self_closing(kind, tag);
        } else {
            outer_looks_.push_back(look_);
            open(kind, tag);
        }
    }

    void read_self_closing(TagKind kind, const WrittenTag& tag) {
        TypingTimeline& typing = layout_.typing;
        switch (kind) {
            case TagKind::kImage:
                return add_inline({std::string(tag.text()), -1, Rect::of_size(hooks_.image_size(tag.text()))});
            case TagKind::kSpace:
                return add(Letter::Kind::kSpace, kObjectCode, tag.number());
            case TagKind::kVerticalSpace:
                return add(Letter::Kind::kVerticalSpace, '\n', tag.number());
            case TagKind::kWait:
                return add_stop(TextStop::Kind::kWait, tag);
            case TagKind::kNoWait:
                return add_stop(TextStop::Kind::kNoWait, tag);
            case TagKind::kParagraphWait:
                add_stop(TextStop::Kind::kWait, tag);
                return add(Letter::Kind::kNewline, '\n');
            case TagKind::kFast:
                text_.seams.push_back(count());
                if (typing.has_done) return;
                typing.has_fast = true;
                typing.fast_index = count();
                return typing.stops.clear();
            case TagKind::kDone:
                text_.seams.push_back(count());
                if (!std::exchange(typing.has_done, true)) typing.length = count();
                return;
            default:
                return;
        }
    }

    void open(TagKind kind, const WrittenTag& tag) {
        FontRequest& font = look_.font;
        switch (kind) {
            case TagKind::kBold:
                font.bold = true;
                break;
            case TagKind::kItalic:
                font.italic = true;
                break;
            case TagKind::kUnderline:
                look_.underline = true;
                break;
            case TagKind::kStrike:
                look_.strikethrough = true;
                break;
            case TagKind::kPlain:
                font.bold = font.italic = look_.underline = look_.strikethrough = false;
                break;
            case TagKind::kFont:
                font.name = tag.text();
                break;
            case TagKind::kSize:
                font.size = checked_font_size(std::floor(tag.applied_to(font.size)));
                break;
            case TagKind::kColor:
                look_.color = tag.color();
                break;
            case TagKind::kOutlineColor:
                look_.outline_color = tag.color();
                break;
            case TagKind::kAlpha:
                look_.color.a = std::lround(std::clamp(tag.applied_to(look_.color.a / 255.0), 0.0, 1.0) * 255);
                break;
            case TagKind::kKerning:
                look_.kerning = tag.number();
                break;
            case TagKind::kFeature:
                tag.add_to(look_.features);
                break;
            case TagKind::kAxis:
                tag.add_to(font.axis);
                break;
            case TagKind::kInstance:
                font.instance = tag.text();
                font.axis.clear();
                break;
            case TagKind::kCps:
                if (const auto factor = tag.factor()) {
                    look_.speed.factor *= *factor;
                } else {
                    look_.speed = {.fixed_cps = tag.number()};
                }
                break;
            case TagKind::kAlt:
                look_.hidden = true;
                break;
            case TagKind::kVertical:
                look_.vertical = true;
                break;
            case TagKind::kHorizontal:
                look_.vertical = false;
                break;
            case TagKind::kRubyBase:
                look_.ruby_base_begin = count();
                break;
            case TagKind::kRuby:
            case TagKind::kAltRuby:
                return open_ruby(kind == TagKind::kAltRuby);
            case TagKind::kLink:
                return open_link(tag.text());
            case TagKind::kStyle:
                return open_style(tag);
            case TagKind::kShader:
                look_.shader = tag.text();
                break;
            default:
                break;
        }
    }

    void take_hook_style(TextStyle style) { take_style(look_, text_.hook_styles.emplace_front(std::move(style))); }

    void open_style(const WrittenTag& tag) {
        auto style = hooks_.named_style(tag.text());
        if (!style) tag.fail("names a style that does not exist");
        take_hook_style(std::move(*style));
    }

    void open_link(std::string_view target) {
        TextStyle around = style_;
        around.font = look_.font.name;
        around.size = look_.font.size;
        around.bold = look_.font.bold;
        around.italic = look_.font.italic;
        around.color = look_.color;
        around.kerning = look_.kerning;
        around.underline = look_.underline;
        around.strikethrough = look_.strikethrough;
        look_.link = static_cast<int>(layout_.links.size());
        take_hook_style(hooks_.link_style(target, look_.link == options_.hovered_link, around));
        layout_.links.push_back({std::string(target), {}, count()});
    }

    /// What ruby that starts here stands over: the same as the ruby just before, or {rb}, or one character.
    [[nodiscard]] LetterRange ruby_base() const {
        if (!text_.rubies.empty() && text_.rubies.back().top.end == count()) return text_.rubies.back().base;
        if (look_.ruby_base_begin >= 0) return {look_.ruby_base_begin, count()};
        if (last_ruby_base_.end == count()) return last_ruby_base_;
        return {count() - 1, count()};
    }

    void open_ruby(bool alternate) {
        Ruby ruby{ruby_base(), {count(), count()}};
        if (auto style = hooks_.ruby_style(alternate)) {
            if (style->inherit_color) style->text.color = look_.color;
            ruby.yoffset = style->yoffset;
            take_hook_style(std::move(style->text));
        } else {
            look_.font.size = checked_font_size(std::floor(look_.font.size / 2));
        }
        look_.ruby = static_cast<int>(text_.rubies.size());
        text_.rubies.push_back(ruby);
    }

    const TextStyle& style_;
    const TextOptions& options_;
    TextHooks default_hooks_;
    TextHooks& hooks_;
    StyledText& text_;
    TextLayout& layout_;
    TextLook look_;
    bool look_is_stored_ = false;
    std::vector<TextLook> outer_looks_;
    LetterRange last_ruby_base_;
};

}  // namespace

void apply_tags(std::span<const TextToken> tokens, const TextStyle& style, const TextOptions& options, StyledText& text,
                TextLayout& layout) {
    text.codes.clear();
    text.letters.clear();
    text.looks.clear();
    text.rubies.clear();
    text.seams.clear();
    text.hook_styles.clear();
    TagReader reader(style, options, text, layout);
    for (const TextToken& token : tokens) reader.read(token);
    reader.finish();
}

}  // namespace emaki
