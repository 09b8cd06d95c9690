// Random bytes never inflate, so the input is also taken as a header and the filtered rows of a file that does.
#include <libdeflate.h>

#include <algorithm>
#include <memory>
#include <string>

#include "fuzz/target.h"
#include "image/formats/formats.h"

namespace emaki {
namespace {

constexpr int kLargestSide = 256;

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

std::string chunk(const std::string& type, const std::string& data) {
    const std::string body = type + data;
    return big_endian(data.size()) + body + big_endian(libdeflate_crc32(0, body.data(), body.size()));
}

std::string deflated(std::string_view rows) {
    static const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(1), libdeflate_free_compressor);
    std::string data(libdeflate_zlib_compress_bound(compressor.get(), rows.size()), '\0');
    data.resize(libdeflate_zlib_compress(compressor.get(), rows.data(), rows.size(), data.data(), data.size()));
    return data;
}

Surface decoded(std::string_view file) {
    static const PixelPool pool(0);
    const PixelSize size = measure_png(file);
    if (std::max(size.width, size.height) > kLargestSide) return {};
    Surface surface = decode_png(file, size, pool);
    require_that(surface.size() == size, "a picture has the size that was measured");
    return surface;
}

void compare_with_libpng(std::string_view input) {
    if (input.size() < 2) return;
    const bool has_alpha = input[0] % 2 != 0;
    const std::size_t width = 1 + static_cast<std::uint8_t>(input[1]) % 24;
    const std::size_t row_bytes = 1 + width * (has_alpha ? 4 : 3);
    const std::size_t height = std::min<std::size_t>((input.size() - 2) / row_bytes, kLargestSide);
    if (height == 0) return;
    std::string rows(input.substr(2, height * row_bytes));
    for (std::size_t at = 0; at < rows.size(); at += row_bytes)
        rows[at] = static_cast<char>(static_cast<std::uint8_t>(rows[at]) % 5);
    const std::string kind{8, has_alpha ? '\6' : '\2', 0, 0, 0};
    const std::string head = "\x89PNG\r\n\x1a\n" + chunk("IHDR", big_endian(width) + big_endian(height) + kind);
    const std::string data = deflated(rows);
    const std::string tail = chunk("IDAT", data.substr(0, 3)) + chunk("IDAT", data.substr(3));
    const Surface ours = decoded(head + tail + chunk("IEND", ""));
    // A colour key sends the file to libpng, which never reads as far as this one.
    const Surface theirs = decoded(head + tail + chunk("tRNS", "") + chunk("IEND", ""));
    require_that(ours.opaque == theirs.opaque && std::equal(ours.pixels, ours.pixels + width * height, theirs.pixels),
                 "the pixels are libpng's");
}

void read_as_file(std::string_view input) {
    try {
        decoded(input);
    } catch (const ImageError&) {
        return;
    }
}

}  // namespace
}  // namespace emaki

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    emaki::read_as_file(emaki::as_text(data, size));
    emaki::compare_with_libpng(emaki::as_text(data, size));
    return 0;
}
