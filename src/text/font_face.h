#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/c_pointer.h"
#include "platform/system_fonts.h"
#include "text/glyph.h"
#include "text/picture_font.h"
#include "text/text_style.h"

namespace emaki {

/// One font of a file, at one setting of its axes and at any size.
class FontFace {
public:
    /// With `bytes` null the file is mapped, which suits only files that nobody edits. Throws GameError if it is no
    /// font that can be drawn at any size.
    FontFace(FT_Library library, std::uint16_t id, FontFile file, std::shared_ptr<const std::string> bytes);
    FontFace(std::uint16_t id, PictureFont pictures) : id_(id), pictures_(std::move(pictures)) {}

    [[nodiscard]] std::uint16_t id() const { return id_; }
    /// Null for a font file. A font of pictures has no FreeType face, so of the rest it answers only `is_variable`.
    [[nodiscard]] const PictureFont* pictures() const { return pictures_ ? &*pictures_ : nullptr; }
    [[nodiscard]] FT_Face freetype() const { return face_.get(); }
    [[nodiscard]] std::uint32_t glyph_of(char32_t character) const { return FT_Get_Char_Index(freetype(), character); }
    [[nodiscard]] bool is_variable() const { return face_ && FT_HAS_MULTIPLE_MASTERS(face_); }
    /// Made of colour bitmaps of one size, which we scale.
    [[nodiscard]] bool is_bitmap() const { return !FT_IS_SCALABLE(face_); }
    [[nodiscard]] bool is_colored(std::uint32_t glyph) const;

    /// The value of every axis, for a named instance and then `axis`. Empty if `instance` is not one of the font's.
    [[nodiscard]] std::vector<FT_Fixed> coordinates(std::string_view instance, std::span<const FontSetting> axis) const;
    [[nodiscard]] std::unique_ptr<FontFace> varied(std::uint16_t id, std::vector<FT_Fixed> coordinates) const;

    /// Returns by how much FreeType's results must be scaled, which is 1 unless the font is made of bitmaps.
    float set_size(std::uint32_t size_64ths);

    /// Loads at the size last set, slanted if the key says so. Null if the glyph is broken.
    FT_GlyphSlot load(const GlyphKey& key);

    /// A new font for HarfBuzz, which measures in 64ths of a unit.
    [[nodiscard]] CPointer<hb_font_t, hb_font_destroy> harfbuzz_font(std::uint32_t size_64ths);

private:
    FT_Library library_ = nullptr;
    std::uint16_t id_;
    std::optional<PictureFont> pictures_;
    FontFile file_;
    std::shared_ptr<const std::string> bytes_;
    CPointer<FT_FaceRec, FT_Done_Face> face_;
    CPointer<hb_face_t, hb_face_destroy> harfbuzz_face_;
    std::vector<FT_Fixed> coordinates_;
    std::uint32_t size_64ths_ = 0;
};

/// How much wider, in canvas units, our own bold makes a glyph.
inline int bold_growth(const GlyphKey& key) {
    return (key.flags & GlyphKey::kBold) ? static_cast<int>((key.size_64ths + 32) / 640) : 0;
}

}  // namespace emaki
