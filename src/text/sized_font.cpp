#include "text/sized_font.h"

#include FT_OUTLINE_H

#include <algorithm>
#include <cmath>

namespace emaki {
namespace {

constexpr int kPairSlotBits = 11;

hb_position_t hinted_advance(hb_font_t* /*font*/, void* sized_font, hb_codepoint_t glyph, void* /*unused*/) {
    return static_cast<hb_position_t>(static_cast<SizedFont*>(sized_font)->glyph(glyph).advance * 64);
}

hb_bool_t own_glyph(hb_font_t* /*font*/, void* sized_font, hb_codepoint_t code, hb_codepoint_t* glyph,
                    void* /*unused*/) {
    *glyph = static_cast<SizedFont*>(sized_font)->character(code).glyph;
    return *glyph != 0;
}

}  // namespace

SizedFont::SizedFont(FontFace& face, const GlyphKey& key) : face_(face), key_(key) {
    if (const PictureFont* pictures = face.pictures()) {
        ascent_ = pictures->ascent;
        height_ = pictures->height;
        underline_ = {0, 1};
        strikethrough_ = {std::floor(height_ / 2) - ascent_, 1};
        return;
    }
    const float scale = face.set_size(key.size_64ths) / 64;
    const FT_FaceRec& font = *face.freetype();
    const FT_Size_Metrics& metrics = font.size->metrics;
    ascent_ = std::ceil(metrics.ascender * scale);
    height_ = ascent_ + std::ceil(std::abs(metrics.descender) * scale);
    const auto whole_units = [&](FT_Short design) { return std::floor(FT_MulFix(design, metrics.y_scale) * scale); };
    underline_ = {-whole_units(font.underline_position) - 1, std::max(1.0F, whole_units(font.underline_thickness))};
    strikethrough_ = {std::floor(height_ / 2) - ascent_, std::max(1.0F, std::floor(height_ / 10))};
    if (FT_HAS_KERNING(&font)) known_pairs_.resize(1 << kPairSlotBits);
}

const GlyphMetrics& SizedFont::load_character(char32_t code) {
    const GlyphMetrics*& known = code < latin_.size() ? latin_[code] : by_character_[code];
    if (known) return *known;
    const PictureFont* pictures = face_.pictures();
    known = &glyph(!pictures ? face_.glyph_of(code) : pictures->letters.contains(code) ? code : 0);
    return *known;
}

const GlyphMetrics& SizedFont::glyph(std::uint32_t glyph) {
    const auto [entry, is_new] = by_glyph_.try_emplace(glyph);
    GlyphMetrics& metrics = entry->second;
    if (!is_new) return metrics;
    metrics.glyph = glyph;
    if (const PictureFont* pictures = face_.pictures()) {
        const auto letter = pictures->letters.find(glyph);
        if (letter == pictures->letters.end()) return metrics;
        metrics.advance = letter->second.advance;
        metrics.has_ink = !letter->second.bitmap.pixels.empty();
        return metrics;
    }
    metrics.colored = face_.is_colored(glyph);
    GlyphKey key = key_;
    key.glyph = glyph;
    if (metrics.colored) key.flags = GlyphKey::kColored;
    const float scale = face_.set_size(key.size_64ths) / 64;
    const FT_GlyphSlotRec* slot = face_.load(key);
    if (!slot) return metrics;
    metrics.advance = std::round(slot->metrics.horiAdvance * scale);
    metrics.has_ink = metrics.colored || slot->outline.n_points > 0;
    if (metrics.has_ink && !metrics.colored) {
        FT_BBox ink;
        FT_Outline_Get_CBox(&slot->outline, &ink);
        metrics.right_bearing = metrics.advance - std::ceil(ink.xMax * scale);
    }
    if (metrics.advance > 0) metrics.advance += bold_growth(key);
    return metrics;
}

float SizedFont::kerning(std::uint32_t left, std::uint32_t right) {
    if (const PictureFont* pictures = face_.pictures()) {
        const auto pair = pictures->kerns.find({left, right});
        return pair != pictures->kerns.end() ? pair->second : 0;
    }
    if (known_pairs_.empty()) return 0;
    const std::uint32_t glyphs = left << 16 | right;
    KnownPair& pair = known_pairs_[glyphs * 0x9E3779B1U >> (32 - kPairSlotBits)];
    if (pair.glyphs != glyphs) {
        const float scale = face_.set_size(key_.size_64ths) / 64;
        FT_Vector kerning{};
        FT_Get_Kerning(face_.freetype(), left, right, FT_KERNING_DEFAULT, &kerning);
        pair = {glyphs, kerning.x * scale};
    }
    return pair.kerning;
}

hb_font_t* SizedFont::harfbuzz() {
    if (!harfbuzz_) {
        harfbuzz_.reset(hb_font_create_sub_font(face_.pictures() ? hb_font_get_empty()
                                                                 : face_.harfbuzz_font(key_.size_64ths).get()));
        const CPointer<hb_font_funcs_t, hb_font_funcs_destroy> functions(hb_font_funcs_create());
        hb_font_funcs_set_glyph_h_advance_func(functions.get(), hinted_advance, nullptr, nullptr);
        if (face_.pictures()) hb_font_funcs_set_nominal_glyph_func(functions.get(), own_glyph, nullptr, nullptr);
        hb_font_set_funcs(harfbuzz_.get(), functions.get(), this, nullptr);
    }
    return harfbuzz_.get();
}

}  // namespace emaki
