#include "text/font_library.h"

#include <fmt/core.h>

#include "base/log.h"
#include "text/font_cache.h"
#include "text/rasterizer.h"

namespace emaki {

std::optional<std::filesystem::path> find_system_font(std::string_view file_name) {
    return SystemFonts().by_file_name(file_name);
}

FontLibrary::FontLibrary(const GameFiles& files, Log& log) : cache_(std::make_unique<FontCache>(files, log)) {}

FontLibrary::~FontLibrary() = default;

std::optional<GameFile> FontLibrary::find(std::string_view name) const { return cache_->find(name); }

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
