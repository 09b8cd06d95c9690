// 8-bit RGB and RGBA files that are not interlaced: nearly all of a game's large pictures.

#include <libdeflate.h>

#include <cstring>
#include <memory>
#include <string>
#include <vector>

#include "image/formats/formats.h"

namespace emaki {
namespace {

// Most filters need the pixel to the left, so a vector holds the channels of one pixel.
using Bytes = std::uint8_t __attribute__((vector_size(16)));
using Levels = std::int16_t __attribute__((vector_size(16)));
using Words = std::uint32_t __attribute__((vector_size(16)));

Bytes load(const void* from) {
    Pixel pixel = 0;
    std::memcpy(&pixel, from, sizeof pixel);
    return reinterpret_cast<Bytes>(Words{pixel});
}

Levels widened(Bytes bytes) {
    return reinterpret_cast<Levels>(
        __builtin_shufflevector(bytes, Bytes{}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
}

Pixel narrowed(Levels levels) {
    const auto wide = reinterpret_cast<std::uint64_t __attribute__((vector_size(16)))>(levels)[0];
    const std::uint64_t paired = wide | wide >> 8;
    return (paired & 0xFFFF) | (paired >> 16 & 0xFFFF0000);
}

struct FilteredRow {
    const std::uint8_t* in;
    int step;  ///< 3 or 4 bytes. The fourth channel of an RGB pixel is junk that `forced_bits` covers.
    Pixel forced_bits;
    const Pixel* above;
    Pixel* out;
    int width;

    /// `predict(left, above)` works on bytes.
    template <class Predict>
    void add(Predict predict) const {
        const FilteredRow row = *this;  // A copy cannot alias the pixels.
        Bytes left{};
        for (int x = 0; x < row.width; ++x) {
            left = load(row.in + x * row.step) + predict(left, load(row.above + x));
            row.out[x] = reinterpret_cast<Words>(left)[0] | row.forced_bits;
        }
    }

    void add_paeth() const {
        const FilteredRow row = *this;
        Levels left{};
        Levels corner{};
        for (int x = 0; x < row.width; ++x) {
            const Levels up = widened(load(row.above + x));
            // The predictor of the standard, arranged so that few steps wait for `left`.
            const Levels pivot = (corner * 3 - up) - left;
            const Levels low = left < up ? left : up;
            const Levels high = left < up ? up : left;
            const Levels predicted = pivot > low ? (high > pivot ? corner : low) : high;
            left = reinterpret_cast<Levels>(reinterpret_cast<Bytes>(predicted) +
                                            reinterpret_cast<Bytes>(widened(load(row.in + x * row.step))));
            row.out[x] = narrowed(left) | row.forced_bits;
            corner = up;
        }
    }

    [[nodiscard]] bool unfilter(int filter) const {
        switch (filter) {
            case 0:
                add([](Bytes, Bytes) { return Bytes{}; });
                return true;
            case 1:
                add([](Bytes left, Bytes) { return left; });
                return true;
            case 2:
                add([](Bytes, Bytes up) { return up; });
                return true;
            case 3:
                add([](Bytes left, Bytes up) { return (left & up) + ((left ^ up) >> 1); });
                return true;
            case 4:
                add_paeth();
                return true;
            default:
                return false;
        }
    }
};

/// The compressed pixels, or nothing if the file keys out a colour.
std::string joined_data(std::string_view bytes) {
    std::string data;
    data.reserve(bytes.size());
    for (std::size_t at = 8; at + 8 <= bytes.size();) {
        const std::size_t length = big_endian_at(bytes, at, 4);
        const std::string_view type = bytes.substr(at + 4, 4);
        if (type == "tRNS") return {};
        if (type == "IEND" || length > bytes.size()) break;  // The sum below may have 32 bits.
        if (type == "IDAT") data += bytes.substr(at + 8, length);
        at += length + 12;
    }
    return data;
}

}  // namespace

Surface decode_plain_png(std::string_view bytes, PixelSize size, const PixelPool& pool) {
    const std::uint32_t depth_and_type = big_endian_at(bytes, 24, 2);
    if ((depth_and_type != 0x0802 && depth_and_type != 0x0806) || big_endian_at(bytes, 26, 3) != 0) return {};
    const bool has_alpha = depth_and_type == 0x0806;
    const std::string data = joined_data(bytes);
    if (data.empty()) return {};

    // The filtered rows go at the end of the surface's own buffer, where the finished pixels never catch up with them.
    const int step = has_alpha ? 4 : 3;
    const std::size_t row_bytes = 1 + step * size.width;
    const std::size_t filtered_bytes = row_bytes * size.height;
    Surface surface = pool.allocate(size, size.height + sizeof(Pixel));
    auto* filtered = reinterpret_cast<std::uint8_t*>(surface.pixels) + surface.bytes() + size.height - filtered_bytes;
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater || libdeflate_zlib_decompress(inflater.get(), data.data(), data.size(), filtered, filtered_bytes,
                                                nullptr) != LIBDEFLATE_SUCCESS) {
        return {};
    }

    const std::vector<Pixel> blank(size.width);
    for (int y = 0; y < size.height; ++y, filtered += row_bytes) {
        const FilteredRow row{
            filtered + 1,   step,      has_alpha ? 0 : 0xFF000000, y > 0 ? surface.row(y - 1) : blank.data(),
            surface.row(y), size.width};
        if (!row.unfilter(*filtered)) return {};
    }
    surface.opaque = true;
    if (has_alpha) finish_decoding(surface);
    return surface;
}

}  // namespace emaki
