#pragma once

#include <vector>

#include "text/styled_text.h"

namespace emaki {

struct ShapedGlyph {
    GlyphKey key;
    Vec2 offset;  ///< From its letter's left edge on the baseline, as if the line ran across.
};

/// Chooses each letter's font and glyphs, and sets its advance.
///
/// Scripts whose letters stand alone are set as Ren'Py 8.0 sets them, a glyph for a character with the `kern` table's
/// pairs, so that a game's lines keep their length. HarfBuzz sets everything else, and any text with font features.
class Shaper {
public:
    explicit Shaper(FontCache& fonts) : fonts_(fonts) {}

    /// Finds the font of each look, and forgets the glyphs of the text before.
    void start(StyledText& text, bool vertical_lines);
    /// The paragraph's clusters and bidi levels must be known.
    void shape(StyledText& text, LetterRange paragraph);

    [[nodiscard]] std::span<const ShapedGlyph> glyphs_of(const Letter& letter) const {
        return std::span(glyphs_).subspan(letter.first_glyph, letter.glyph_count);
    }

private:
    /// Letters that HarfBuzz sets together.
    struct Run {
        LetterRange letters;
        SizedFont* font = nullptr;
        hb_script_t script = HB_SCRIPT_COMMON;
    };

    SizedFont& group_font(const FontRequest& request, std::span<const FontRange> group, std::uint32_t& code);
    SizedFont& covering_font(SizedFont& wanted, const StyledText& text, LetterRange cluster);
    void set_run(StyledText& text, const Run& run, LetterRange paragraph);
    void add_glyph(Letter& letter, const TextLook& look, const SizedFont& font, const GlyphMetrics& glyph, Vec2 offset);

    FontCache& fonts_;
    bool vertical_lines_ = false;
    std::optional<bool> has_kana_;
    std::vector<ShapedGlyph> glyphs_;
    std::vector<hb_feature_t> features_;
    CPointer<hb_buffer_t, hb_buffer_destroy> buffer_{hb_buffer_create()};
};

}  // namespace emaki
