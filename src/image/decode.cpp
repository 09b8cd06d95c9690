#include "image/decode.h"

#include <algorithm>

#include "image/formats/formats.h"
#include "image/row_kernels.h"

namespace emaki {
namespace {

struct Format {
    PixelSize (*measure)(std::string_view);
    Surface (*decode)(std::string_view, PixelSize, const PixelPool&);
};

bool is_avif(std::string_view bytes) {
    if (bytes.size() < 12 || bytes.substr(4, 4) != "ftyp") return false;
    const std::size_t end = std::min<std::size_t>(big_endian_at(bytes, 0, 4), bytes.size());
    for (std::size_t at = 8; at + 4 <= end; at += 4) {
        if (const std::string_view brand = bytes.substr(at, 4); brand == "avif" || brand == "avis") return true;
    }
    return false;
}

Format format_of(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG\r\n\x1A\n")) return {measure_png, decode_png};
    if (bytes.starts_with("\xFF\xD8\xFF")) return {measure_jpeg, decode_jpeg};
    if (bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP") {
        return {measure_webp, decode_webp};
    }
    if (is_avif(bytes)) return {measure_avif, decode_avif};
    if (bytes.starts_with("GIF8")) return {measure_gif, decode_gif};
    if (bytes.starts_with("BM")) return {measure_bmp, decode_bmp};
    if (is_svg(bytes)) return {measure_svg, decode_svg};
    throw ImageError(bytes.empty() ? "the file is empty" : "it is not a PNG, JPEG, WebP, AVIF, GIF, BMP or SVG file");
}

std::uint32_t byte_at(std::string_view bytes, std::size_t offset) {
    if (offset >= bytes.size()) throw ImageError("the file is cut short");
    return static_cast<std::uint8_t>(bytes[offset]);
}

}  // namespace

PixelSize measure_picture(std::string_view bytes) {
    const PixelSize size = format_of(bytes).measure(bytes);
    if (size.width == 0 || size.height == 0) throw ImageError("it has no pixels");
    return size;
}

Surface decode_picture(std::string_view bytes, const PixelPool& pool) {
    return format_of(bytes).decode(bytes, measure_picture(bytes), pool);
}

void finish_decoding(Surface& surface) {
    const RowKernels& kernels = row_kernels();
    surface.opaque = true;
    for (int y = 0; y < surface.height; ++y) surface.opaque &= kernels.premultiply(surface.row(y), surface.width);
}

std::uint32_t big_endian_at(std::string_view bytes, std::size_t offset, int count) {
    std::uint32_t number = 0;
    for (int i = 0; i < count; ++i) number = number << 8 | byte_at(bytes, offset + i);
    return number;
}

std::uint32_t little_endian_at(std::string_view bytes, std::size_t offset, int count) {
    std::uint32_t number = 0;
    for (int i = 0; i < count; ++i) number |= byte_at(bytes, offset + i) << 8 * i;
    return number;
}

}  // namespace emaki
