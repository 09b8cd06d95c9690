#include "image/arrange.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "image/row_kernels.h"

namespace emaki {
namespace {

/// The parts of the layers that can be seen.
std::vector<PlacedSurface> visible_parts(PixelSize size, std::span<const PlacedSurface> layers) {
    std::vector<PlacedSurface> parts;
    for (const auto& [surface, x, y] : layers) {
        PixelRect part = overlap({0, 0, surface.width, surface.height}, {-x, -y, size.width, size.height});
        // A lone layer may be the result as it is.
        if (layers.size() > 1 && surface.painted) part = overlap(part, *surface.painted);
        if (part.width == 0) continue;
        if (surface.opaque && PixelSize{part.width, part.height} == size) parts.clear();
        parts.push_back({surface.view(part), x + part.x, y + part.y});
    }
    return parts;
}

}  // namespace

Surface crop(const OpContext& context, const Surface& source, PixelRect part) {
    const std::array layer{PlacedSurface{source, -part.x, -part.y}};
    return composite(context, {part.width, part.height}, layer);
}

Surface composite(const OpContext& context, PixelSize size, std::span<const PlacedSurface> layers) {
    const std::vector<PlacedSurface> parts = visible_parts(size, layers);
    const bool covered = !parts.empty() && parts[0].surface.size() == size;
    if (covered && parts.size() == 1) return parts[0].surface;
    Surface result =
        covered ? context.allocate_over(parts[0].surface, parts[0].surface.opaque) : context.allocate(size, false);
    std::int64_t cost = 0;
    for (const PlacedSurface& part : parts) cost += std::int64_t{part.surface.width} * part.surface.height;
    const auto row_cost = std::clamp<std::int64_t>(cost / std::max(size.height, 1), size.width, 1 << 30);
    const RowKernels& kernels = row_kernels();
    // All the layers of one row at a time, so that the result goes to memory once.
    context.share_rows(size.height, static_cast<int>(row_cost), [&](int begin, int end) {
        for (int y = begin; y < end; ++y) {
            Pixel* out = result.row(y);
            if (!covered) std::fill_n(out, size.width, 0);
            bool blank = true;
            for (const auto& [surface, left, top] : parts) {
                if (y < top || y >= top + surface.height) continue;
                if (blank || surface.opaque) {
                    if (surface.pixels != result.pixels) std::copy_n(surface.row(y - top), surface.width, out + left);
                } else {
                    kernels.blend_over(surface.row(y - top), out + left, surface.width);
                }
                blank = false;
            }
        }
    });
    return result;
}

Surface flip(const OpContext& context, const Surface& source, bool horizontal, bool vertical) {
    if (!horizontal && !vertical) return source;
    Surface result =
        vertical ? context.allocate(source.size(), source.opaque) : context.allocate_over(source, source.opaque);
    const RowKernels& kernels = row_kernels();
    context.share_rows(source.height, source.width, [&](int begin, int end) {
        for (int y = begin; y < end; ++y) {
            const Pixel* in = source.row(vertical ? source.height - 1 - y : y);
            if (horizontal) {
                kernels.reverse(in, result.row(y), source.width);
            } else {
                std::copy_n(in, source.width, result.row(y));
            }
        }
    });
    return result;
}

Surface turn_quarters(const OpContext& context, const Surface& source, int quarters) {
    if (quarters % 2 == 0) return flip(context, source, quarters == 2, quarters == 2);
    Surface result = context.allocate({source.height, source.width}, source.opaque);
    if (result.empty()) return result;
    // A quarter turn is a transposition with the rows of one side taken from the bottom up.
    if (quarters == 1) {
        row_kernels().transpose(source.row(0), source.stride, result.row(result.height - 1), -result.stride,
                                source.width, source.height);
    } else {
        row_kernels().transpose(source.row(source.height - 1), -source.stride, result.row(0), result.stride,
                                source.width, source.height);
    }
    return result;
}

Surface tile(const OpContext& context, const Surface& source, PixelSize size) {
    if (source.empty()) return composite(context, size, {});
    Surface result = context.allocate(size, source.opaque);
    context.share_rows(size.height, size.width, [&](int begin, int end) {
        for (int y = begin; y < end; ++y) {
            Pixel* out = result.row(y);
            std::copy_n(source.row(y % source.height), std::min(source.width, size.width), out);
            for (int done = source.width; done < size.width; done *= 2) {
                std::copy_n(out, std::min(done, size.width - done), out + done);
            }
        }
    });
    return result;
}

Surface bar(const OpContext& context, const Surface& empty, const Surface& full, double fraction, bool vertical) {
    const auto [width, height] = empty.size();
    const auto filled = static_cast<int>(std::lround(std::clamp(fraction, 0.0, 1.0) * (vertical ? height : width)));
    const PixelRect on = vertical ? PixelRect{0, height - filled, width, filled} : PixelRect{0, 0, filled, height};
    const PixelRect off =
        vertical ? PixelRect{0, 0, width, height - filled} : PixelRect{filled, 0, width - filled, height};
    const std::array layers{PlacedSurface{empty.view(off), off.x, off.y}, PlacedSurface{full.view(on), on.x, on.y}};
    return composite(context, empty.size(), layers);
}

}  // namespace emaki
