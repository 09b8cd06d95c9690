#include "video/desktop/geometry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <optional>
#include <span>

namespace emaki {
namespace {

using DisplayMatrix = std::array<std::int32_t, 9>;

std::optional<DisplayMatrix> display_matrix(const AVStream& stream) {
#if LIBAVCODEC_VERSION_MAJOR >= 61
    const std::span<const AVPacketSideData> all(stream.codecpar->coded_side_data, stream.codecpar->nb_coded_side_data);
#else
    const std::span<const AVPacketSideData> all(stream.side_data, stream.nb_side_data);
#endif
    for (const AVPacketSideData& data : all) {
        DisplayMatrix matrix{};
        if (data.type != AV_PKT_DATA_DISPLAYMATRIX || data.size < sizeof(matrix)) continue;
        std::memcpy(matrix.data(), data.data, sizeof(matrix));
        return matrix;
    }
    return std::nullopt;
}

}  // namespace

FrameGeometry geometry_of(const AVStream& stream) {
    FrameGeometry geometry;
    // The container's word overrides the codec's.
    for (const AVRational aspect : {stream.codecpar->sample_aspect_ratio, stream.sample_aspect_ratio}) {
        if (aspect.num > 0 && aspect.den > 0) geometry.pixel_aspect = av_q2d(aspect);
    }
    if (const std::optional<DisplayMatrix> matrix = display_matrix(stream)) {
        // It shows (x, y) at (a x + c y, b x + d y).
        const double a = (*matrix)[0];
        const double b = (*matrix)[1];
        const double c = (*matrix)[3];
        const double d = (*matrix)[4];
        geometry.transposed = std::abs(b) > std::abs(a);
        geometry.mirrors_x = (geometry.transposed ? b : a) < 0;
        geometry.mirrors_y = (geometry.transposed ? c : d) < 0;
    }
    return geometry;
}

Surface upright(Surface stored, const FrameGeometry& geometry, const PixelPool& pool) {
    if (!geometry.transposed && !geometry.mirrors_x && !geometry.mirrors_y) return stored;
    const Pixel* corner =
        stored.row(geometry.mirrors_y ? stored.height - 1 : 0) + (geometry.mirrors_x ? stored.width - 1 : 0);
    std::ptrdiff_t across = geometry.mirrors_x ? -1 : 1;
    std::ptrdiff_t down = geometry.mirrors_y ? -stored.stride : stored.stride;
    if (geometry.transposed) std::swap(across, down);

    Surface shown = pool.allocate(geometry.transposed ? PixelSize{stored.height, stored.width} : stored.size());
    shown.opaque = stored.opaque;
    constexpr int kStrip = 64;  // Columns at a time, so that the rows that they come from stay in the cache.
    for (int left = 0; left < shown.width; left += kStrip) {
        const int right = std::min(left + kStrip, shown.width);
        for (int y = 0; y < shown.height; ++y) {
            Pixel* row = shown.row(y);
            for (int x = left; x < right; ++x) row[x] = corner[y * down + x * across];
        }
    }
    return shown;
}

}  // namespace emaki
