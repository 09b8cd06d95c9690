#include "text/rasterizer.h"

#include <algorithm>
#include <cmath>

#include "text/font_face.h"

#include FT_GLYPH_H
#include FT_OUTLINE_H
#include FT_STROKER_H

namespace emaki {
namespace {

using Shape = CPointer<FT_GlyphRec, FT_Done_Glyph>;

/// The band within `radius_64ths` of the loaded glyph's edge. Null if FreeType fails.
Shape stroke(FT_GlyphSlot slot, FT_Fixed radius_64ths) {
    FT_Stroker made = nullptr;
    FT_Glyph glyph = nullptr;
    if (FT_Stroker_New(slot->library, &made)) return nullptr;
    const CPointer<FT_StrokerRec_, FT_Stroker_Done> stroker(made);
    if (FT_Get_Glyph(slot, &glyph)) return nullptr;
    const Shape original(glyph);
    FT_Stroker_Set(made, radius_64ths, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
    return FT_Glyph_Stroke(&glyph, made, /*destroy=*/false) ? nullptr : Shape(glyph);
}

/// Adds `outline` to what `bitmap` covers.
void fill(FT_Library library, FT_Outline& outline, GlyphBitmap& bitmap) {
    std::vector<std::uint8_t> coverage(bitmap.pixels.size());
    FT_Bitmap target{};
    target.rows = bitmap.height;
    target.width = bitmap.width;
    target.pitch = bitmap.width;
    target.buffer = coverage.data();
    target.num_grays = 256;
    target.pixel_mode = FT_PIXEL_MODE_GRAY;
    FT_Outline_Translate(&outline, -bitmap.left * 64, (bitmap.top + bitmap.height) * 64);
    FT_Outline_Get_Bitmap(library, &outline, &target);
    for (std::size_t i = 0; i < coverage.size(); ++i) bitmap.pixels[i] = std::min(255, bitmap.pixels[i] + coverage[i]);
}

/// Makes solid every pixel within `reach` of an inked one. The bitmap must have that much room on every side.
void spread(GlyphBitmap& bitmap, float reach) {
    if (reach < 1) return;
    const std::vector<std::uint8_t> ink = bitmap.pixels;
    const auto inked = [](std::uint8_t coverage) { return coverage > 0; };
    const auto rows = static_cast<int>(reach);
    for (auto run = std::ranges::find_if(ink, inked); run != ink.end();) {
        const auto run_end = std::find(run, ink.end(), 0);
        for (int down = -rows; down <= rows; ++down) {
            const auto aside = static_cast<int>(std::sqrt(reach * reach - down * down));
            const auto first = bitmap.pixels.begin() + ((run - ink.begin()) + down * bitmap.width - aside);
            std::fill_n(first, (run_end - run) + 2 * aside, 255);
        }
        run = std::find_if(run_end, ink.end(), inked);
    }
}

/// Draws each row again at every shift up to `pixels`, into the room left on its right.
void smear(GlyphBitmap& bitmap, int pixels) {
    std::vector<int> sums(bitmap.width + 1);
    for (int y = 0; y < bitmap.height; ++y) {
        std::uint8_t* row = &bitmap.pixels[y * bitmap.width];
        for (int x = 0; x < bitmap.width; ++x) {
            sums[x + 1] = sums[x] + row[x];
            row[x] = std::min(255, sums[x + 1] - sums[std::max(0, x - pixels)]);
        }
    }
}

GlyphBitmap quarter_turned(const GlyphBitmap& from, bool clockwise) {
    GlyphBitmap to{from.height,
                   from.width,
                   clockwise ? -from.top - from.height : from.top,
                   clockwise ? from.left : -from.left - from.width,
                   from.rgba,
                   from.pixels};
    const int channels = from.rgba ? 4 : 1;
    for (int y = 0; y < to.height; ++y) {
        for (int x = 0; x < to.width; ++x) {
            const int source = clockwise ? (from.height - 1 - x) * from.width + y : x * from.width + from.width - 1 - y;
            std::copy_n(&from.pixels[source * channels], channels, &to.pixels[(y * to.width + x) * channels]);
        }
    }
    return to;
}

std::optional<GlyphBitmap> draw_outline(FT_GlyphSlot slot, const GlyphKey& key, float scale, int max_pixels) {
    if (slot->outline.n_points == 0) return GlyphBitmap{};
    // An outline stays at least a pixel wide in a small window.
    const int radius = key.outline_64ths == 0 ? 0 : std::max(1L, std::lround(key.outline_64ths * scale / 64));
    const auto thickening = static_cast<int>(std::lround(bold_growth(key) * scale));
    FT_BBox box;
    FT_Outline_Get_CBox(&slot->outline, &box);
    const FT_Pos left = (box.xMin >> 6) - radius;
    const FT_Pos top = ((box.yMax + 63) >> 6) + radius;
    const FT_Pos width = ((box.xMax + 63) >> 6) + radius + thickening - left;
    const FT_Pos height = top - (box.yMin >> 6) + radius;
    if (std::max(width, height) > max_pixels) return std::nullopt;
    GlyphBitmap bitmap{static_cast<int>(width), static_cast<int>(height), static_cast<int>(left),
                       static_cast<int>(-top)};
    bitmap.pixels.resize(width * height);
    if (bitmap.pixels.empty()) return GlyphBitmap{};
    const Shape band = radius > 0 ? stroke(slot, radius * 64) : nullptr;
    fill(slot->library, slot->outline, bitmap);
    if (band) {
        // FreeType's band has the smooth edge, but leaves holes where a curve is tighter than the radius.
        spread(bitmap, radius - 1.5F);
        fill(slot->library, reinterpret_cast<FT_OutlineGlyph>(band.get())->outline, bitmap);
    }
    if (key.flags & GlyphKey::kAliased) {
        for (std::uint8_t& pixel : bitmap.pixels) pixel = pixel < 128 ? 0 : 255;
    }
    if (thickening > 0) smear(bitmap, thickening);
    return bitmap;
}

/// Each new pixel is the mean of those that it covers.
std::optional<GlyphBitmap> zoomed(const GlyphBitmap& from, float zoom, int max_pixels) {
    const auto scaled = [&](float length) { return static_cast<int>(std::lround(length * zoom)); };
    GlyphBitmap to{scaled(from.width), scaled(from.height), scaled(from.left), scaled(from.top), true};
    if (std::max(to.width, to.height) > max_pixels) return std::nullopt;
    to.pixels.reserve(static_cast<std::size_t>(to.width) * to.height * 4);
    const auto covered = [](unsigned at, unsigned new_length, unsigned old_length) {
        const unsigned first = at * old_length / new_length;
        return std::pair(first, std::max(first + 1, (at + 1) * old_length / new_length));
    };
    for (int y = 0; y < to.height; ++y) {
        const auto [top, bottom] = covered(y, to.height, from.height);
        for (int x = 0; x < to.width; ++x) {
            const auto [left, right] = covered(x, to.width, from.width);
            for (int channel = 0; channel < 4; ++channel) {
                std::uint64_t sum = 0;
                for (unsigned row = top; row < bottom; ++row) {
                    for (unsigned at = left; at < right; ++at)
                        sum += from.pixels[(row * from.width + at) * 4 + channel];
                }
                to.pixels.push_back(sum / ((bottom - top) * (right - left)));
            }
        }
    }
    return to;
}

std::optional<GlyphBitmap> draw_colored(FT_GlyphSlot slot, float zoom, int max_pixels) {
    if (FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) || slot->bitmap.pixel_mode != FT_PIXEL_MODE_BGRA) {
        return GlyphBitmap{};
    }
    const FT_Bitmap& from = slot->bitmap;
    GlyphBitmap whole{static_cast<int>(from.width), static_cast<int>(from.rows), slot->bitmap_left, -slot->bitmap_top,
                      true};
    for (int y = 0; y < whole.height; ++y) {
        for (int x = 0; x < whole.width; ++x) {
            for (const int channel : {2, 1, 0, 3})
                whole.pixels.push_back(from.buffer[y * from.pitch + x * 4 + channel]);
        }
    }
    return zoomed(whole, zoom, max_pixels);
}

std::optional<GlyphBitmap> draw_upright(FontFace& face, const GlyphKey& key, float scale, int max_pixels) {
    if (const PictureFont* pictures = face.pictures()) {
        return key.outline_64ths > 0 ? GlyphBitmap{}
                                     : zoomed(pictures->letters.at(key.glyph).bitmap, scale, max_pixels);
    }
    const float size_64ths = key.size_64ths * scale;
    if (size_64ths / 2 + key.outline_64ths * scale > max_pixels * 64.0F) return std::nullopt;
    const float zoom = face.set_size(std::max(64L, std::lround(size_64ths)));
    FT_GlyphSlot slot = face.load(key);
    if (!slot) return GlyphBitmap{};
    return (key.flags & GlyphKey::kColored) ? draw_colored(slot, zoom, max_pixels)
                                            : draw_outline(slot, key, scale, max_pixels);
}

}  // namespace

std::optional<GlyphBitmap> rasterize_glyph(FontFace& face, const GlyphKey& key, float scale, int max_pixels) {
    auto bitmap = draw_upright(face, key, scale, max_pixels);
    if (bitmap && (key.flags & (GlyphKey::kTurnedRight | GlyphKey::kTurnedLeft))) {
        return quarter_turned(*bitmap, key.flags & GlyphKey::kTurnedRight);
    }
    return bitmap;
}

}  // namespace emaki
