#include "text/font_face.h"

#include FT_COLOR_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H
#include <hb-ft.h>
#include <hb-ot.h>

#include <algorithm>
#include <cctype>

#include "base/errors.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace {

constexpr FT_Fixed kOne = 0x10000;
constexpr FT_Matrix kItalicShear{kOne, kOne * 207 / 1000, 0, kOne};

bool same_name(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b,
                              [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

FT_Int32 load_flags(FontHinting hinting) {
    switch (hinting) {
        case FontHinting::kAuto:
            return FT_LOAD_FORCE_AUTOHINT;
        case FontHinting::kAutoLight:
            return FT_LOAD_FORCE_AUTOHINT | FT_LOAD_TARGET_LIGHT;
        case FontHinting::kBytecode:
            return FT_LOAD_NO_AUTOHINT;
        case FontHinting::kNone:
            break;
    }
    return FT_LOAD_NO_HINTING;
}

}  // namespace

FontFace::FontFace(FT_Library library, std::uint16_t id, FontFile file, std::shared_ptr<const std::string> bytes)
    : library_(library), id_(id), file_(std::move(file)), bytes_(std::move(bytes)) {
    FT_Face face = nullptr;
    const FT_Error error = bytes_ ? FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes_->data()),
                                                       static_cast<FT_Long>(bytes_->size()), file_.index, &face)
                                  : FT_New_Face(library, to_utf8(file_.path).c_str(), file_.index, &face);
    if (error) throw GameError("is damaged or is not a font");
    face_.reset(face);
    if (is_bitmap() && !(FT_HAS_COLOR(face) && FT_HAS_FIXED_SIZES(face))) throw GameError("cannot be scaled");
    if (!face->charmap && face->num_charmaps > 0) FT_Set_Charmap(face, face->charmaps[0]);
    harfbuzz_face_.reset(hb_ft_face_create_referenced(face));
}

bool FontFace::is_colored(std::uint32_t glyph) const {
    if (is_bitmap()) return true;
    FT_UInt layer = 0;
    FT_UInt color = 0;
    FT_LayerIterator layers{};
    return FT_Get_Color_Glyph_Layer(freetype(), glyph, &layer, &color, &layers);
}

std::vector<FT_Fixed> FontFace::coordinates(std::string_view instance, std::span<const FontSetting> axis) const {
    FT_MM_Var* variations = nullptr;
    if (FT_Get_MM_Var(freetype(), &variations)) return {};
    const std::span axes(variations->axis, variations->num_axis);
    std::vector<FT_Fixed> values;
    if (instance.empty()) {
        for (const FT_Var_Axis& one : axes) values.push_back(one.def);
    }
    for (const FT_Var_Named_Style& style : std::span(variations->namedstyle, variations->num_namedstyles)) {
        std::array<char, 128> name{};
        unsigned length = name.size();
        hb_ot_name_get_utf8(harfbuzz_face_.get(), style.strid, HB_LANGUAGE_INVALID, &length, name.data());
        if (length > 0 && same_name(name.data(), instance)) values.assign(style.coords, style.coords + axes.size());
    }
    for (const FontSetting& setting : axis) {
        const hb_tag_t tag = hb_tag_from_string(setting.name.c_str(), -1);
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (!same_name(axes[i].name, setting.name) && axes[i].tag != tag) continue;
            values[i] = std::max<double>(axes[i].minimum, std::min<double>(axes[i].maximum, setting.value * kOne));
        }
    }
    FT_Done_MM_Var(library_, variations);
    return values;
}

std::unique_ptr<FontFace> FontFace::varied(std::uint16_t id, std::vector<FT_Fixed> coordinates) const {
    auto face = std::make_unique<FontFace>(library_, id, file_, bytes_);
    FT_Set_Var_Design_Coordinates(face->freetype(), coordinates.size(), coordinates.data());
    face->coordinates_ = std::move(coordinates);
    return face;
}

float FontFace::set_size(std::uint32_t size_64ths) {
    if (is_bitmap()) {
        const int largest = face_->num_fixed_sizes - 1;
        FT_Select_Size(freetype(), largest);
        return static_cast<float>(size_64ths) / std::max<FT_Pos>(64, face_->available_sizes[largest].y_ppem);
    }
    if (size_64ths != size_64ths_) FT_Set_Char_Size(freetype(), 0, size_64ths, 0, 0);
    size_64ths_ = size_64ths;
    return 1;
}

FT_GlyphSlot FontFace::load(const GlyphKey& key) {
    const FT_Int32 flags = (key.flags & GlyphKey::kColored) ? FT_LOAD_COLOR : load_flags(key.hinting);
    if (FT_Load_Glyph(freetype(), key.glyph, is_bitmap() ? flags : flags | FT_LOAD_NO_BITMAP)) return nullptr;
    if ((key.flags & GlyphKey::kItalic) && !is_bitmap()) FT_Outline_Transform(&face_->glyph->outline, &kItalicShear);
    return face_->glyph;
}

CPointer<hb_font_t, hb_font_destroy> FontFace::harfbuzz_font(std::uint32_t size_64ths) {
    CPointer<hb_font_t, hb_font_destroy> font(hb_font_create(harfbuzz_face_.get()));
    hb_font_set_scale(font.get(), static_cast<int>(size_64ths), static_cast<int>(size_64ths));
    std::vector<float> design;
    design.reserve(coordinates_.size());
    for (const FT_Fixed value : coordinates_) design.push_back(static_cast<float>(value) / kOne);
    if (!design.empty()) hb_font_set_var_coords_design(font.get(), design.data(), design.size());
    return font;
}

}  // namespace emaki
