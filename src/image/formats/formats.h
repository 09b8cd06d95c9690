#pragma once

#include <cstdint>
#include <string_view>

#include "image/pixel_pool.h"

// Each format has a function that measures and checks the limits, and one that decodes to the size that it gave.

namespace emaki {

PixelSize measure_png(std::string_view bytes);
Surface decode_png(std::string_view bytes, PixelSize size, const PixelPool& pool);
/// The usual kinds of PNG, faster than libpng. Empty for any other kind, and for a damaged file.
Surface decode_plain_png(std::string_view bytes, PixelSize size, const PixelPool& pool);

PixelSize measure_jpeg(std::string_view bytes);
Surface decode_jpeg(std::string_view bytes, PixelSize size, const PixelPool& pool);

PixelSize measure_webp(std::string_view bytes);
Surface decode_webp(std::string_view bytes, PixelSize size, const PixelPool& pool);

/// These two load libavif at their first call.
PixelSize measure_avif(std::string_view bytes);
Surface decode_avif(std::string_view bytes, PixelSize size, const PixelPool& pool);

PixelSize measure_gif(std::string_view bytes);
Surface decode_gif(std::string_view bytes, PixelSize size, const PixelPool& pool);

PixelSize measure_bmp(std::string_view bytes);
Surface decode_bmp(std::string_view bytes, PixelSize size, const PixelPool& pool);

bool is_svg(std::string_view bytes);
PixelSize measure_svg(std::string_view bytes);
Surface decode_svg(std::string_view bytes, PixelSize size, const PixelPool& pool);

/// Premultiplies a surface that a decoder has filled, and notes whether it is opaque.
void finish_decoding(Surface& surface);

/// Unsigned numbers of `count` bytes. They throw ImageError past the end.
std::uint32_t big_endian_at(std::string_view bytes, std::size_t offset, int count);
std::uint32_t little_endian_at(std::string_view bytes, std::size_t offset, int count);

}  // namespace emaki
