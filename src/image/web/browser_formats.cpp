// WebP and AVIF, which the browser decodes off the main thread, with the same libraries as the desktop has.
#include <fmt/core.h>

#include "image/formats/formats.h"
#include "platform/web/imports.h"

namespace emaki {
namespace {

PageObject decode_in_browser(std::string_view bytes, std::string_view format) {
    const PageObject blob(page_new_blob());
    page_add_to_blob(blob.get(), bytes.data(), bytes.size());
    PageObject picture(page_decode_picture(blob.get()));
    if (!picture) throw ImageError(fmt::format("it is a broken {} file, or this browser cannot read it", format));
    return picture;
}

PixelSize size_of(const PageObject& picture) {
    return checked_size(page_width(picture.get()), page_height(picture.get()));
}

Surface pixels_of(const PageObject& picture, PixelSize size, const PixelPool& pool) {
    if (size_of(picture) != size) throw ImageError("its header gives another size than its pixels");
    Surface surface = pool.allocate(size);
    page_copy_pixels(picture.get(), surface.pixels);
    finish_decoding(surface);
    return surface;
}

}  // namespace

PixelSize measure_webp(std::string_view bytes) {
    constexpr std::uint32_t kSide = 0x3FFF;
    const std::string_view kind = bytes.substr(12, 4);
    if (kind == "VP8X") return checked_size(little_endian_at(bytes, 24, 3) + 1, little_endian_at(bytes, 27, 3) + 1);
    if (kind == "VP8 ")
        return checked_size(little_endian_at(bytes, 26, 2) & kSide, little_endian_at(bytes, 28, 2) & kSide);
    const std::uint32_t sides = little_endian_at(bytes, 21, 4);
    return checked_size((sides & kSide) + 1, (sides >> 14 & kSide) + 1);
}

Surface decode_webp(std::string_view bytes, PixelSize size, const PixelPool& pool) {
    return pixels_of(decode_in_browser(bytes, "WebP"), size, pool);
}

PixelSize measure_avif(std::string_view bytes) { return size_of(decode_in_browser(bytes, "AVIF")); }

Surface decode_avif(std::string_view bytes, PixelSize size, const PixelPool& pool) {
    return pixels_of(decode_in_browser(bytes, "AVIF"), size, pool);
}

}  // namespace emaki
