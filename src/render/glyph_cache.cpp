#include "render/glyph_cache.h"

#include <cstring>

#include "text/font_library.h"

namespace emaki {
namespace {

Surface to_surface(const GlyphBitmap& bitmap, int rim) {
    if (bitmap.pixels.empty()) return {};
    Surface surface = Surface::filled({bitmap.width + 2 * rim, bitmap.height + 2 * rim}, 0);
    surface.opaque = false;
    for (int y = 0; y < bitmap.height; ++y) {
        Pixel* row = surface.row(y + rim) + rim;
        const std::size_t first = static_cast<std::size_t>(y) * bitmap.width;
        if (bitmap.rgba) {
            std::memcpy(row, &bitmap.pixels[first * sizeof(Pixel)], bitmap.width * sizeof(Pixel));
        } else {
            for (int x = 0; x < bitmap.width; ++x) row[x] = bitmap.pixels[first + x] * 0x01010101U;
        }
    }
    return surface;
}

std::size_t cost_bytes(const GlyphCache::Glyph& glyph) { return sizeof(glyph) + glyph.texture.surface().bytes(); }

}  // namespace

GlyphCache::Glyph::Glyph(const Key& name, Atlas& atlas, const GlyphBitmap& bitmap)
    : key(name),
      texture(atlas, to_surface(bitmap, name.padded ? 1 : 0)),
      corner(Vec2{static_cast<float>(bitmap.left), static_cast<float>(bitmap.top)} -
             (name.padded ? Vec2{1, 1} : Vec2{})),
      colored((name.glyph.flags & GlyphKey::kColored) != 0) {}

GlyphCache::Glyph& GlyphCache::use(const Key& key) {
    auto found = by_key_.find(key);
    if (found == by_key_.end()) {
        bytes_ += cost_bytes(order_.emplace_front(key, atlas_, fonts_.rasterize(key.glyph, key.scale)));
        found = by_key_.emplace(key, order_.begin()).first;
    }
    Glyph& glyph = *found->second;
    if (glyph.drawn_in != frame_) {
        glyph.drawn_in = frame_;
        order_.splice(order_.begin(), order_, found->second);
    }
    return glyph;
}

void GlyphCache::end_frame() {
    while (bytes_ > budget_bytes_ && order_.back().drawn_in != frame_) {
        bytes_ -= cost_bytes(order_.back());
        by_key_.erase(order_.back().key);
        order_.pop_back();
    }
    ++frame_;
}

}  // namespace emaki
