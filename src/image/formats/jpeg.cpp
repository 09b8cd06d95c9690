// jpeglib.h needs FILE, and jerror.h needs jpeglib.h.
// clang-format off
#include <cstdio>
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include <array>
#include <csetjmp>
#include <cstdlib>
#include <string>

#include "image/encode.h"
#include "image/formats/formats.h"

namespace emaki {
namespace {

/// libjpeg's errors jump to `escape`.
struct JpegErrors : jpeg_error_mgr {
    std::jmp_buf escape{};
    std::array<char, JMSG_LENGTH_MAX> problem{};
    bool ran_out = false;

    JpegErrors() : jpeg_error_mgr{} {
        jpeg_std_error(this);
        error_exit = [](j_common_ptr codec) {
            auto& self = *static_cast<JpegErrors*>(codec->err);
            self.format_message(codec, self.problem.data());
            std::longjmp(self.escape, 1);
        };
        // Left to itself, it fills the rest of a truncated file with grey. A file that lacks only its end mark is fine.
        emit_message = [](j_common_ptr codec, int) {
            auto& self = *static_cast<JpegErrors*>(codec->err);
            self.ran_out |= self.msg_code == JWRN_JPEG_EOF;
            if (self.ran_out && self.msg_code == JWRN_HIT_MARKER) self.error_exit(codec);
        };
    }
};

class JpegReader {
public:
    explicit JpegReader(std::string_view bytes) : bytes_(bytes) { codec_.err = &errors_; }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&codec_); }

    PixelSize read_header() {
        if (setjmp(errors_.escape) != 0) fail();
        jpeg_create_decompress(&codec_);
        jpeg_mem_src(&codec_, reinterpret_cast<const unsigned char*>(bytes_.data()), bytes_.size());
        jpeg_read_header(&codec_, TRUE);
        return checked_size(codec_.image_width, codec_.image_height);
    }

    void read_into(Surface& surface) {
        if (setjmp(errors_.escape) != 0) fail();
        codec_.out_color_space = codec_.num_components == 4 ? JCS_CMYK : JCS_EXT_RGBA;
        jpeg_start_decompress(&codec_);
        for (int y = 0; y < surface.height; ++y) {
            auto* row = reinterpret_cast<JSAMPROW>(surface.row(y));
            jpeg_read_scanlines(&codec_, &row, 1);
            if (codec_.out_color_space == JCS_CMYK) convert_inks(surface.row(y), surface.width);
        }
        surface.opaque = true;
    }

private:
    [[noreturn]] void fail() const {
        throw ImageError(errors_.ran_out ? "the file is cut short"
                                         : std::string("it is a broken JPEG file: ") + errors_.problem.data());
    }

    void convert_inks(Pixel* row, int width) const {
        // Adobe's files, which are nearly all, store 255 for no ink.
        const Pixel inversion = codec_.saw_Adobe_marker != 0 ? 0 : ~0U;
        for (int x = 0; x < width; ++x) {
            const auto light = [&](int shift) { return static_cast<std::uint8_t>((row[x] ^ inversion) >> shift); };
            row[x] = premultiplied({light(0), light(8), light(16), light(24)}) | 0xFF000000;
        }
    }

    std::string_view bytes_;
    JpegErrors errors_;
    jpeg_decompress_struct codec_{};
};

class JpegWriter {
public:
    JpegWriter() { codec_.err = &errors_; }
    JpegWriter(const JpegWriter&) = delete;
    JpegWriter& operator=(const JpegWriter&) = delete;
    ~JpegWriter() {
        jpeg_destroy_compress(&codec_);
        std::free(bytes_);
    }

    std::string write(const Surface& surface, int quality) {
        if (setjmp(errors_.escape) != 0) throw ImageError(std::string("cannot make a JPEG: ") + errors_.problem.data());
        jpeg_create_compress(&codec_);
        jpeg_mem_dest(&codec_, &bytes_, &length_);
        codec_.image_width = surface.width;
        codec_.image_height = surface.height;
        codec_.input_components = 4;
        codec_.in_color_space = JCS_EXT_RGBX;
        jpeg_set_defaults(&codec_);
        jpeg_set_quality(&codec_, quality, TRUE);
        jpeg_start_compress(&codec_, TRUE);
        for (int y = 0; y < surface.height; ++y) {
            auto* row = reinterpret_cast<JSAMPROW>(const_cast<Pixel*>(surface.row(y)));
            jpeg_write_scanlines(&codec_, &row, 1);
        }
        jpeg_finish_compress(&codec_);
        return {reinterpret_cast<const char*>(bytes_), length_};
    }

private:
    JpegErrors errors_;
    jpeg_compress_struct codec_{};
    unsigned char* bytes_ = nullptr;
    unsigned long length_ = 0;
};

}  // namespace

PixelSize measure_jpeg(std::string_view bytes) { return JpegReader(bytes).read_header(); }

Surface decode_jpeg(std::string_view bytes, PixelSize, const PixelPool& pool) {
    JpegReader reader(bytes);
    Surface surface = pool.allocate(reader.read_header());
    reader.read_into(surface);
    return surface;
}

std::string encode_jpeg(const Surface& surface, int quality) { return JpegWriter().write(surface, quality); }

}  // namespace emaki
