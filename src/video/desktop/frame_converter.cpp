#include "video/desktop/frame_converter.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "video/masks.h"

namespace emaki {
namespace {

static_assert(kMaxFramePixels == kMaxPicturePixels && kMaxFrameSide == kMaxPictureSide);

constexpr std::size_t kSpareBytes = std::size_t{128} << 20;

}  // namespace

FrameConverter::FrameConverter(FrameUse use, FrameGeometry geometry)
    : use_(use), geometry_(geometry), pool_(kSpareBytes) {}

Surface FrameConverter::to_rgba(const AVFrame& frame) {
    const Ffmpeg& av = ffmpeg();
    const PixelSize size = checked_size(std::max(std::round(frame.width * geometry_.pixel_aspect), 1.0), frame.height);
    const auto format = static_cast<AVPixelFormat>(frame.format);
    scaler_.reset(av.sws_getCachedContext(scaler_.release(), frame.width, frame.height, format, size.width, size.height,
                                          AV_PIX_FMT_RGBA, SWS_BILINEAR, nullptr, nullptr, nullptr));
    if (!scaler_) throw GameError("its pixel format is not supported");
    const int* matrix = av.sws_getCoefficients(frame.colorspace);
    constexpr int kUnchanged = 1 << 16;
    av.sws_setColorspaceDetails(scaler_.get(), matrix, frame.color_range == AVCOL_RANGE_JPEG ? 1 : 0, matrix, 1, 0,
                                kUnchanged, kUnchanged);

    // The scaler writes whole vectors, past the end of a row.
    constexpr int kVector = 16;
    constexpr std::size_t kSpillBytes = 256;
    const int stride = (size.width + kVector - 1) / kVector * kVector;
    Surface surface = pool_.allocate({stride, size.height}, kSpillBytes).view({0, 0, size.width, size.height});
    const std::array<std::uint8_t*, 4> planes{reinterpret_cast<std::uint8_t*>(surface.pixels)};
    const std::array<int, 4> strides{surface.stride * static_cast<int>(sizeof(Pixel))};
    av.sws_scale(scaler_.get(), frame.data, frame.linesize, 0, size.height, planes.data(), strides.data());
    surface.opaque = (av.av_pix_fmt_desc_get(format)->flags & AV_PIX_FMT_FLAG_ALPHA) == 0;
    return surface;
}

SurfacePtr FrameConverter::convert(const AVFrame& frame) {
    return masked(upright(to_rgba(frame), geometry_, pool_), use_);
}

}  // namespace emaki
