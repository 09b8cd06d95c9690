#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "text/markup.h"
#include "text/text_layout.h"
#include "text/text_style.h"

namespace emaki {

class FontLibrary;

struct RubyStyle {
    TextStyle text;
    float yoffset = 0;           ///< Of the ruby's baseline from the line's. At 0 the ruby sits just above its base.
    bool inherit_color = false;  ///< The style's colour is None.
};

/// What layout asks about the world outside. A hook may throw, and may lay out other text.
class TextHooks {
public:
    virtual ~TextHooks() = default;
    /// For {image=name}.
    virtual Vec2 image_size(std::string_view /*name*/) { return {}; }
    /// For a displayable token.
    virtual Vec2 displayable_size(int /*displayable*/) { return {}; }
    /// For {=name}. None if there is no such style, which layout reports.
    virtual std::optional<TextStyle> named_style(std::string_view /*name*/) { return std::nullopt; }
    /// For {a=target}. `around` is the style of the text outside the link.
    virtual TextStyle link_style(std::string_view /*target*/, bool /*hovered*/, const TextStyle& around) {
        TextStyle style = around;
        style.underline = true;
        return style;
    }
    /// For {rt}, or {art} if `alternate`. None gives the text's own style at half its size.
    virtual std::optional<RubyStyle> ruby_style(bool /*alternate*/) { return std::nullopt; }
};

struct TextOptions {
    /// Lines wrap to this, outlines included. For vertical text it is the height.
    float max_width = std::numeric_limits<float>::infinity();
    TextHooks* hooks = nullptr;
    int hovered_link = -1;  ///< Into the `links` of an earlier layout of the same text.
    bool carets = false;
    bool break_long_words = true;  ///< If not, a word wider than the line sticks out, as in Ren'Py.
};

/// What the player has asked of all text, over its styles and tags.
struct ReadingAids {
    float size_factor = 1;
    float line_factor = 1;
    float kerning = 0;
    bool high_contrast = false;  ///< For those who draw text; layout only leaves out the outlines.
    std::function<std::string_view(std::string_view)> replace_font;  ///< Owns the names that it gives.
};

/// Lays out text, and keeps its buffers from one call to the next. For one thread only.
class Typesetter {
public:
    /// Longer texts and larger sizes are refused.
    static constexpr int kMaxCharacters = 1'000'000;
    static constexpr float kMaxFontSize = 2000;

    /// `fonts` must outlive the typesetter.
    explicit Typesetter(FontLibrary& fonts);
    ~Typesetter();

    /// Throws GameError, naming the tag, for one that is unknown, closes nothing or has a bad argument. A closing tag
    /// ends the newest open one whatever its name, since games rely on that; check_text_tags reports it.
    [[nodiscard]] TextLayout layout(std::span<const TextToken> tokens, const TextStyle& style,
                                    const TextOptions& options = {});
    [[nodiscard]] TextLayout layout(std::string_view markup, const TextStyle& style, const TextOptions& options = {});

    ReadingAids aids;

private:
    struct Workspaces;
    std::unique_ptr<Workspaces> workspaces_;
};

}  // namespace emaki
