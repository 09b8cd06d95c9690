#include <avif/avif.h>
#include <fmt/core.h>

#include <memory>

#include "image/formats/formats.h"
#include "platform/shared_library.h"

namespace emaki {
namespace {

/// libavif's functions. The version is that of the headers, since the structs change with it.
struct Libavif {
    SharedLibrary library{"avif", EMAKI_AVIF_ABI};
#define EMAKI_AVIF_FUNCTION(name) library.function<decltype(name)>(#name)
    decltype(&avifDecoderCreate) create = EMAKI_AVIF_FUNCTION(avifDecoderCreate);
    decltype(&avifDecoderDestroy) destroy = EMAKI_AVIF_FUNCTION(avifDecoderDestroy);
    decltype(&avifDecoderSetIOMemory) set_bytes = EMAKI_AVIF_FUNCTION(avifDecoderSetIOMemory);
    decltype(&avifDecoderParse) parse = EMAKI_AVIF_FUNCTION(avifDecoderParse);
    decltype(&avifDecoderNextImage) next_image = EMAKI_AVIF_FUNCTION(avifDecoderNextImage);
    decltype(&avifRGBImageSetDefaults) set_defaults = EMAKI_AVIF_FUNCTION(avifRGBImageSetDefaults);
    decltype(&avifImageYUVToRGB) to_rgb = EMAKI_AVIF_FUNCTION(avifImageYUVToRGB);
    decltype(&avifResultToString) describe = EMAKI_AVIF_FUNCTION(avifResultToString);
#undef EMAKI_AVIF_FUNCTION
};

const Libavif& libavif() {
    try {
        static const Libavif functions;
        return functions;
    } catch (const LibraryError& error) {
        throw ImageError(fmt::format("it needs libavif, which could not be loaded ({})", error.what()));
    }
}

void check_avif(avifResult result, const avifDecoder& decoder) {
    if (result == AVIF_RESULT_OK) return;
    const char* reason = decoder.diag.error[0] != '\0' ? decoder.diag.error : libavif().describe(result);
    throw ImageError(fmt::format("it is a broken or unsupported AVIF file ({})", reason));
}

using AvifDecoder = std::unique_ptr<avifDecoder, decltype(&avifDecoderDestroy)>;

AvifDecoder read_avif_header(std::string_view bytes) {
    const Libavif& avif = libavif();
    AvifDecoder decoder(avif.create(), avif.destroy);
    if (!decoder) throw std::bad_alloc();
    decoder->ignoreExif = AVIF_TRUE;
    decoder->ignoreXMP = AVIF_TRUE;
    decoder->strictFlags = AVIF_STRICT_DISABLED;  // Widespread encoders leave out boxes that nothing here needs.
    check_avif(avif.set_bytes(decoder.get(), reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()),
               *decoder);
    decoder->io->sizeHint = 0;  // `bytes` may be only the start of the file.
    check_avif(avif.parse(decoder.get()), *decoder);
    return decoder;
}

}  // namespace

PixelSize measure_avif(std::string_view bytes) {
    const AvifDecoder decoder = read_avif_header(bytes);
    return checked_size(decoder->image->width, decoder->image->height);
}

Surface decode_avif(std::string_view bytes, PixelSize size, const PixelPool& pool) {
    const Libavif& avif = libavif();
    const AvifDecoder decoder = read_avif_header(bytes);
    decoder->imageSizeLimit = kMaxPicturePixels;  // The coded frame may be larger than the header says.
    check_avif(avif.next_image(decoder.get()), *decoder);
    if (checked_size(decoder->image->width, decoder->image->height) != size) {
        throw ImageError("it is a broken AVIF file (its header gives another size than its pixels)");
    }
    Surface surface = pool.allocate(size);
    avifRGBImage rgb{};
    avif.set_defaults(&rgb, decoder->image);
    rgb.depth = 8;
    rgb.format = AVIF_RGB_FORMAT_RGBA;
    rgb.pixels = reinterpret_cast<std::uint8_t*>(surface.pixels);
    rgb.rowBytes = surface.stride * sizeof(Pixel);
    check_avif(avif.to_rgb(decoder->image, &rgb), *decoder);
    finish_decoding(surface);
    return surface;
}

}  // namespace emaki
