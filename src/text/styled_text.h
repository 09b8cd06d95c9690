#pragma once

#include <forward_list>
#include <span>
#include <vector>

#include "text/font_cache.h"
#include "text/typesetter.h"

namespace emaki {

/// What the style and the open tags make of a stretch of text.
struct TextLook {
    FontRequest font;
    Color color;
    std::optional<Color> outline_color;
    float kerning = 0;
    bool underline = false;
    bool strikethrough = false;
    bool vertical = false;
    bool hidden = false;
    std::vector<FontSetting> features;
    TypingSpeed speed;
    std::string_view shader;
    int link = -1;
    int ruby = -1;               ///< Into StyledText::rubies, for the small text.
    int ruby_base_begin = -1;    ///< Within {rb}, its first letter.
    SizedFont* sized = nullptr;  ///< Set by the shaper. It gives the line's height even where another font fills in.
};

/// One character, or a thing that counts as one.
struct Letter {
    enum class Kind : std::uint8_t { kCharacter, kSpace, kInline, kNewline, kVerticalSpace };

    Kind kind = Kind::kCharacter;
    std::uint8_t bidi_level = 0;
    bool continues = false;  ///< One with the letter before it: an accent, or part of a ligature.
    int look = 0;
    float advance = 0;    ///< For a kVerticalSpace, its height.
    float overhang = 0;   ///< More room that it needs at the end of a line.
    float clearance = 0;  ///< Blank room after its ink, which alignment leaves out.
    int first_glyph = 0;
    int glyph_count = 0;
    float x = 0;  ///< Its left edge, once it is placed.

    [[nodiscard]] bool ends_paragraph() const { return kind >= Kind::kNewline; }
};

struct LetterRange {
    int begin = 0;
    int end = 0;
};

struct Ruby {
    LetterRange base;
    LetterRange top;
    float yoffset = 0;
};

/// Text whose tags have been applied. It holds views of the tokens and the style that it came from.
struct StyledText {
    std::vector<std::uint32_t> codes;  ///< By letter.
    std::vector<Letter> letters;       ///< The last is a kNewline that is not the author's, so every paragraph has one.
    std::vector<TextLook> looks;
    std::vector<Ruby> rubies;
    std::vector<int> seams;  ///< Letters at {fast} and {done}: what comes after must not move what came before.
    std::forward_list<TextStyle> hook_styles;

    [[nodiscard]] const TextLook& look_of(int letter) const { return looks[letters[letter].look]; }
    /// Ruby text takes no room in its line.
    [[nodiscard]] bool is_ruby(int letter) const { return !rubies.empty() && look_of(letter).ruby >= 0; }
    /// A space that vanishes where a line wraps.
    [[nodiscard]] bool is_blank(int letter) const {
        const std::uint32_t code = codes[letter];
        return code == ' ' || code == 0x3000 || (code >= 0x2000 && code <= 0x200B && code != 0x2007);
    }
};

/// Fills `text` afresh, and the links, inline sizes and typing timeline of `layout`. The only step that calls hooks.
void apply_tags(std::span<const TextToken> tokens, const TextStyle& style, const TextOptions& options, StyledText& text,
                TextLayout& layout);

}  // namespace emaki
