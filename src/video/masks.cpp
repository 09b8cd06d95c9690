#include "video/masks.h"

namespace emaki {
namespace {

constexpr Pixel kOpaque = 0xFF000000;

/// Multiplies all four bytes by `alpha` / 255, two at a time.
Pixel faded(Pixel pixel, Pixel alpha) {
    constexpr Pixel kPair = 0x00FF00FF;
    const auto scaled = [alpha](Pixel pair) {
        const Pixel product = (pair & kPair) * alpha + 0x00800080;
        return (product + (product >> 8 & kPair)) >> 8 & kPair;
    };
    return scaled(pixel) | scaled(pixel >> 8) << 8;
}

/// Compression leaves a mask's black and white a little grey, which would show as a veil.
Pixel mask_level(Pixel pixel) {
    constexpr Pixel kSlack = 3;
    const Pixel red = pixel & 255;
    return red <= kSlack ? 0 : red >= 255 - kSlack ? 255 : red;
}

/// `alpha(row, x)` may read any of the row that has not been done.
template <class Alpha>
void apply_alpha(Surface& surface, Alpha alpha) {
    const int width = surface.width;
    for (int y = 0; y < surface.height; ++y) {
        Pixel* row = surface.row(y);
        for (int x = 0; x < width; ++x) row[x] = faded(row[x] | kOpaque, alpha(row, x));
    }
    surface.opaque = false;
}

}  // namespace

SurfacePtr masked(Surface surface, FrameUse use) {
    if (use == FrameUse::kSideMask) {
        const int half = surface.width / 2;
        surface = surface.view({0, 0, half, surface.height});
        apply_alpha(surface, [half](const Pixel* row, int x) { return mask_level(row[half + x]); });
    } else if (use == FrameUse::kMask) {
        apply_alpha(surface, [](const Pixel* row, int x) { return mask_level(row[x]); });
    } else if (!surface.opaque) {
        apply_alpha(surface, [](const Pixel* row, int x) { return mask_level(row[x] >> 24); });
    }
    return std::make_shared<const Surface>(std::move(surface));
}

}  // namespace emaki
