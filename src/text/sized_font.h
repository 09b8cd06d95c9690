#pragma once

#include <array>
#include <optional>
#include <unordered_map>

#include "text/font_face.h"

namespace emaki {

struct GlyphMetrics {
    std::uint32_t glyph = 0;
    float advance = 0;
    float right_bearing = 0;  ///< From the ink to the advance: negative if the ink passes it.
    bool has_ink = false;
    bool colored = false;
};

/// A horizontal line through or under text, measured down from the baseline.
struct RuleMetrics {
    float top = 0;
    float thickness = 0;
};

/// A face's measures at one size and in one manner, in canvas units. They are hinted to whole units as Ren'Py's are,
/// so that the same words fit on a line.
class SizedFont {
public:
    /// `key` names no glyph yet.
    SizedFont(FontFace& face, const GlyphKey& key);

    [[nodiscard]] const GlyphKey& key() const { return key_; }
    [[nodiscard]] float ascent() const { return ascent_; }
    [[nodiscard]] float height() const { return height_; }
    [[nodiscard]] RuleMetrics underline() const { return underline_; }
    [[nodiscard]] RuleMetrics strikethrough() const { return strikethrough_; }

    /// Its glyph is 0 if the font lacks the character.
    const GlyphMetrics& character(char32_t code) {
        return code < latin_.size() && latin_[code] ? *latin_[code] : load_character(code);
    }
    const GlyphMetrics& glyph(std::uint32_t glyph);

    /// From the font's `kern` table alone.
    float kerning(std::uint32_t left, std::uint32_t right);

    /// Gives the same advances as `glyph`.
    hb_font_t* harfbuzz();

private:
    struct KnownPair {
        std::uint32_t glyphs = 0;
        float kerning = 0;
    };

    const GlyphMetrics& load_character(char32_t code);

    FontFace& face_;
    GlyphKey key_;
    float ascent_ = 0;
    float height_ = 0;
    RuleMetrics underline_;
    RuleMetrics strikethrough_;
    std::unordered_map<std::uint32_t, GlyphMetrics> by_glyph_;
    std::unordered_map<char32_t, const GlyphMetrics*> by_character_;
    std::array<const GlyphMetrics*, 256> latin_{};
    std::vector<KnownPair> known_pairs_;  // A pair has one slot, and takes it from whichever held it.
    CPointer<hb_font_t, hb_font_destroy> harfbuzz_;
};

}  // namespace emaki
