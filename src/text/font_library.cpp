#include "text/font_library.h"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>

#include "base/ascii.h"
#include "base/log.h"
#include "text/font_cache.h"
#include "text/rasterizer.h"

namespace emaki {

std::optional<std::filesystem::path> find_system_font(std::string_view file_name) {
    return SystemFonts().by_file_name(file_name);
}

bool is_font_file(std::string_view name) {
    constexpr std::string_view kExtensions[] = {"ttf", "otf", "ttc", "woff", "woff2"};
    return std::ranges::count(kExtensions, ascii_lower(name.substr(name.rfind('.') + 1))) > 0;
}

FontLibrary::FontLibrary(const GameFiles& files, Log& log) : cache_(std::make_unique<FontCache>(files, log)) {}

FontLibrary::~FontLibrary() = default;

std::optional<GameFile> FontLibrary::find(std::string_view name) const { return cache_->find(name); }

bool FontLibrary::can_ship(char32_t character, std::span<const std::string> named_fonts) {
    const auto code = static_cast<UChar32>(character);
    // A game that has emoji is packed with a font for them.
    if (u_isUWhiteSpace(code) || u_iscntrl(code) || u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) ||
        u_hasBinaryProperty(code, UCHAR_EMOJI)) {
        return true;
    }
    const auto has_it = [&](std::string_view font) { return cache_->named_face(font).glyph_of(character) != 0; };
    return has_it(kDefaultFont) || std::ranges::any_of(named_fonts, has_it) ||
           cache_->game_face_with(character) != nullptr;
}

void FontLibrary::forget_names() { cache_->forget_names(); }

void FontLibrary::forget_file(const GameFile& file) { cache_->forget_file(file); }

void FontLibrary::set_replacements(std::vector<FontReplacement> replacements) {
    cache_->set_replacements(std::move(replacements));
}

void FontLibrary::define_group(std::string_view name, std::vector<FontRange> ranges) {
    cache_->define_group(name, std::move(ranges));
}

void FontLibrary::add_picture_font(PictureFont font) { cache_->add_picture_font(std::move(font)); }

GlyphBitmap FontLibrary::rasterize(const GlyphKey& key, float scale) {
    if (!(scale > 0)) return {};
    if (auto bitmap = rasterize_glyph(cache_->face(key.face), key, scale, kMaxGlyphPixels)) return std::move(*bitmap);
    cache_->log().warn(fmt::format("A letter larger than {} pixels is not drawn.", kMaxGlyphPixels));
    return {};
}

}  // namespace emaki
