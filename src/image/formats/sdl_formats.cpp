// GIF, BMP and SVG. SDL2_image decodes them but cannot measure them, so their headers are read here.

#include <SDL_image.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "image/formats/formats.h"

namespace emaki {
namespace {

using SdlSurface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// What `load` makes of `bytes`, placed at `corner` on a transparent surface.
template <class Load>
Surface load_with(const Load& load, std::string_view bytes, PixelSize size, const PixelPool& pool,
                  PixelSize corner = {}) {
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> stream(
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose);
    const SdlSurface loaded(load(stream.get()), SDL_FreeSurface);
    const SdlSurface rgba(loaded ? SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGBA32, 0) : nullptr,
                          SDL_FreeSurface);
    if (!rgba) throw ImageError(fmt::format("the file is broken: {}", SDL_GetError()));
    Surface surface = pool.allocate(size);
    std::fill_n(surface.pixels, size.width * size.height, 0);
    for (int y = 0; y < std::min(rgba->h, size.height - corner.height); ++y) {
        std::copy_n(static_cast<const Pixel*>(rgba->pixels) + y * (rgba->pitch / 4),
                    std::min(rgba->w, size.width - corner.width), surface.row(y + corner.height) + corner.width);
    }
    finish_decoding(surface);
    return surface;
}

PixelRect first_gif_frame(std::string_view bytes) {
    const auto number = [&](std::size_t at, int count) { return static_cast<int>(little_endian_at(bytes, at, count)); };
    const int flags = number(10, 1);
    std::size_t at = 13 + ((flags & 0x80) != 0 ? 6 << (flags & 7) : 0);
    while (number(at, 1) == '!') {
        for (at += 2; number(at, 1) != 0;) at += number(at, 1) + 1;
        ++at;
    }
    if (number(at, 1) != ',') throw ImageError("it is a broken GIF file");
    return {number(at + 1, 2), number(at + 3, 2), number(at + 5, 2), number(at + 7, 2)};
}

}  // namespace

PixelSize measure_gif(std::string_view bytes) {
    const PixelRect frame = first_gif_frame(bytes);
    return checked_size(std::max<double>(little_endian_at(bytes, 6, 2), frame.x + frame.width),
                        std::max<double>(little_endian_at(bytes, 8, 2), frame.y + frame.height));
}

Surface decode_gif(std::string_view bytes, PixelSize size, const PixelPool& pool) {
    const PixelRect frame = first_gif_frame(bytes);
    if (frame.width == 0 || frame.height == 0) throw ImageError("it has no pixels");
    return load_with(IMG_LoadGIF_RW, bytes, size, pool, {frame.x, frame.y});
}

PixelSize measure_bmp(std::string_view bytes) {
    constexpr std::uint32_t kOldHeaderBytes = 12;
    if (little_endian_at(bytes, 14, 4) == kOldHeaderBytes) {
        return checked_size(little_endian_at(bytes, 18, 2), little_endian_at(bytes, 20, 2));
    }
    // A negative height means that the top row comes first.
    const double height = static_cast<std::int32_t>(little_endian_at(bytes, 22, 4));
    return checked_size(little_endian_at(bytes, 18, 4), std::abs(height));
}

Surface decode_bmp(std::string_view bytes, PixelSize size, const PixelPool& pool) {
    return load_with(IMG_LoadBMP_RW, bytes, size, pool);
}

Surface decode_svg(std::string_view bytes, PixelSize size, const PixelPool& pool) {
    const auto load = [&](SDL_RWops* stream) { return IMG_LoadSizedSVG_RW(stream, size.width, size.height); };
    return load_with(load, bytes, size, pool);
}

}  // namespace emaki
