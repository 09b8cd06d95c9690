#include <fmt/core.h>
#include <png.h>

#include <cstring>
#include <string>

#include "image/encode.h"
#include "image/formats/formats.h"

namespace emaki {
namespace {

/// libpng's simplified interface would apply gamma and take 16-bit files for linear, which no other reader does.
class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : rest_(bytes),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, const char*) {})),
          info_(png_create_info_struct(png_)) {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    void read_into(Surface& surface) {
        if (setjmp(png_jmpbuf(png_)) != 0) throw ImageError("it is a broken PNG file: " + problem_);
        png_set_read_fn(png_, this, read);
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // All but those that give pixels.
        png_read_info(png_, info_);
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        if (png_get_rowbytes(png_, info_) != sizeof(Pixel) * surface.width) png_error(png_, "its header is misplaced");
        for (int row = 0; row < passes * surface.height; ++row) {
            png_read_row(png_, reinterpret_cast<png_bytep>(surface.row(row % surface.height)), nullptr);
        }
    }

private:
    static void fail(png_structp png, const char* problem) {
        static_cast<PngReader*>(png_get_error_ptr(png))->problem_ = problem;
        png_longjmp(png, 1);
    }

    static void read(png_structp png, png_bytep out, std::size_t count) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size()) png_error(png, "the file is cut short");
        std::memcpy(out, rest.data(), count);
        rest.remove_prefix(count);
    }

    std::string_view rest_;
    std::string problem_;
    png_structp png_;
    png_infop info_;
};

}  // namespace

PixelSize measure_png(std::string_view bytes) {
    const std::uint32_t height = big_endian_at(bytes, 20, 4);
    if (bytes.substr(12, 4) != "IHDR") throw ImageError("it is a broken PNG file: it has no header");
    return checked_size(big_endian_at(bytes, 16, 4), height);
}

Surface decode_png(std::string_view bytes, PixelSize size, const PixelPool& pool) {
    Surface surface = decode_plain_png(bytes, size, pool);
    if (!surface.empty()) return surface;
    surface = pool.allocate(size);
    PngReader(bytes).read_into(surface);
    finish_decoding(surface);
    return surface;
}

std::string encode_png(const Surface& surface) {
    std::string levels;
    levels.reserve(surface.bytes());
    for (int y = 0; y < surface.height; ++y) {
        for (int x = 0; x < surface.width; ++x) {
            const Color color = unpremultiplied(surface.at(x, y));
            for (const std::uint8_t level : {color.r, color.g, color.b}) levels += static_cast<char>(level);
            if (!surface.opaque) levels += static_cast<char>(color.a);
        }
    }
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = surface.width;
    image.height = surface.height;
    image.format = surface.opaque ? PNG_FORMAT_RGB : PNG_FORMAT_RGBA;
    image.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(length, '\0');
    if (surface.empty() ||
        png_image_write_to_memory(&image, bytes.data(), &length, 0, levels.data(), 0, nullptr) == 0) {
        throw ImageError(fmt::format("a picture of {}x{} cannot be a PNG file", surface.width, surface.height));
    }
    bytes.resize(length);
    return bytes;
}

}  // namespace emaki
