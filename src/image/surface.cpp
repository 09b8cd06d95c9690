#include "image/surface.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cassert>

#include "image/pixel_pool.h"

namespace emaki {

static_assert(std::endian::native == std::endian::little, "A Pixel has red in its lowest byte.");

PixelSize checked_size(double width, double height) {
    if (!(width >= 0 && height >= 0)) throw ImageError(fmt::format("a size of {}x{} is negative", width, height));
    if (width > kMaxPictureSide || height > kMaxPictureSide || width * height > kMaxPicturePixels) {
        throw ImageError(fmt::format("{}x{} is past the limit of {} pixels a side and {} megapixels", width, height,
                                     kMaxPictureSide, kMaxPicturePixels / 1'000'000));
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

Pixel premultiplied(Color color) {
    const auto scaled = [&](Pixel channel) { return (channel * color.a + 127) / 255; };
    return scaled(color.r) | scaled(color.g) << 8 | scaled(color.b) << 16 | Pixel{color.a} << 24;
}

Color unpremultiplied(Pixel pixel) {
    const Pixel alpha = pixel >> 24;
    const auto channel = [&](int shift) {
        const Pixel value = pixel >> shift & 255;
        if (alpha == 0 || alpha == 255) return static_cast<std::uint8_t>(value);
        return static_cast<std::uint8_t>(std::min<Pixel>(255, (value * 255 + alpha / 2) / alpha));
    };
    return {channel(0), channel(8), channel(16), static_cast<std::uint8_t>(alpha)};
}

Surface Surface::allocate(PixelSize size) { return PixelPool(0).allocate(size); }

Surface Surface::filled(PixelSize size, Pixel pixel) {
    Surface surface = allocate(size);
    for (int y = 0; y < size.height; ++y) std::fill_n(surface.row(y), size.width, pixel);
    surface.opaque = pixel >> 24 == 255;
    return surface;
}

Surface Surface::view(PixelRect part) const {
    assert(part.x >= 0 && part.y >= 0 && part.x + part.width <= width && part.y + part.height <= height);
    Surface view{pixels + std::ptrdiff_t{part.y} * stride + part.x, part.width, part.height, stride, opaque, buffer};
    if (painted) {
        const PixelRect moved{painted->x - part.x, painted->y - part.y, painted->width, painted->height};
        view.painted = overlap(moved, {0, 0, part.width, part.height});
    }
    return view;
}

PixelRect overlap(PixelRect one, PixelRect other) {
    const int x = std::max(one.x, other.x);
    const int y = std::max(one.y, other.y);
    const int width = std::min(one.x + one.width, other.x + other.width) - x;
    const int height = std::min(one.y + one.height, other.y + other.height) - y;
    return width > 0 && height > 0 ? PixelRect{x, y, width, height} : PixelRect{};
}

}  // namespace emaki
