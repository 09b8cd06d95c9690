#include <webp/decode.h>
#include <webp/demux.h>

#include <cstring>
#include <memory>

#include "image/formats/formats.h"

namespace emaki {
namespace {

constexpr const char* kBroken = "it is a broken WebP file";

WebPData data_of(std::string_view bytes) { return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}; }

WebPBitstreamFeatures features_of(WebPData data) {
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(data.bytes, data.size, &features) != VP8_STATUS_OK) throw ImageError(kBroken);
    return features;
}

bool read_first_frame(WebPData data, Surface& surface) {
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                                     WebPAnimDecoderDelete);
    WebPAnimInfo info;
    std::uint8_t* frame = nullptr;
    int time = 0;
    if (!decoder || WebPAnimDecoderGetInfo(decoder.get(), &info) == 0 ||
        checked_size(info.canvas_width, info.canvas_height) != surface.size() ||
        WebPAnimDecoderGetNext(decoder.get(), &frame, &time) == 0) {
        return false;
    }
    std::memcpy(surface.pixels, frame, surface.bytes());
    return true;
}

bool read_still(WebPData data, Surface& surface) {
    return WebPDecodeRGBAInto(data.bytes, data.size, reinterpret_cast<std::uint8_t*>(surface.pixels), surface.bytes(),
                              surface.stride * static_cast<int>(sizeof(Pixel))) != nullptr;
}

}  // namespace

PixelSize measure_webp(std::string_view bytes) {
    const WebPBitstreamFeatures features = features_of(data_of(bytes));
    return checked_size(features.width, features.height);
}

Surface decode_webp(std::string_view bytes, PixelSize size, const PixelPool& pool) {
    const WebPData data = data_of(bytes);
    Surface surface = pool.allocate(size);
    if (!(features_of(data).has_animation != 0 ? read_first_frame : read_still)(data, surface))
        throw ImageError(kBroken);
    finish_decoding(surface);
    return surface;
}

}  // namespace emaki
