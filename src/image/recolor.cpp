#include "image/recolor.h"

#include <algorithm>

namespace emaki {
namespace {

/// A surface like `source`, of which `make_row(y, out)` fills each row. `out` may be the source's own row.
template <class MakeRow>
Surface by_rows(const OpContext& context, const Surface& source, bool opaque, int pixel_cost, const MakeRow& make_row) {
    Surface result = context.allocate_over(source, opaque);
    context.share_rows(source.height, source.width * pixel_cost, [&](int begin, int end) {
        for (int y = begin; y < end; ++y) make_row(y, result.row(y));
    });
    return result;
}

bool keeps_opaque(const ColorTransform& m) {
    return std::min(m[15], 0.0F) + std::min(m[16], 0.0F) + std::min(m[17], 0.0F) + m[18] + m[19] >= 1;
}

}  // namespace

Surface transform_colors(const OpContext& context, const Surface& source, const ColorTransform& transform) {
    const bool opaque = source.opaque && keeps_opaque(transform);
    const auto kernel = opaque ? row_kernels().transform_opaque_colors : row_kernels().transform_colors;
    return by_rows(context, source, opaque, opaque ? 2 : 3,
                   [&](int y, Pixel* out) { kernel(source.row(y), transform, out, source.width); });
}

Surface map_levels(const OpContext& context, const Surface& source, const LevelTables& tables) {
    const RowKernels& kernels = row_kernels();
    return by_rows(context, source, source.opaque && tables.back() == 255, 8, [&](int y, Pixel* out) {
        std::transform(source.row(y), source.row(y) + source.width, out, [levels = tables.data()](Pixel pixel) {
            if (const Pixel alpha = pixel >> 24; alpha != 0 && alpha != 255) {
                const Color color = unpremultiplied(pixel);
                pixel = color.r | color.g << 8 | color.b << 16 | alpha << 24;
            }
            return levels[pixel & 255] | levels[256 + (pixel >> 8 & 255)] << 8 |
                   levels[512 + (pixel >> 16 & 255)] << 16 | Pixel{levels[768 + (pixel >> 24)]} << 24;
        });
        kernels.premultiply(out, source.width);
    });
}

Surface replace_alpha(const OpContext& context, const Surface& source, const Surface& mask) {
    const RowKernels& kernels = row_kernels();
    return by_rows(context, source, false, 3,
                   [&](int y, Pixel* out) { kernels.replace_alpha(source.row(y), mask.row(y), out, source.width); });
}

Surface keep_where(const OpContext& context, const Surface& source, const Surface& mask, MaskTest test) {
    const RowKernels& kernels = row_kernels();
    return by_rows(context, source, false, 2,
                   [&](int y, Pixel* out) { kernels.keep_where(source.row(y), mask.row(y), test, out, source.width); });
}

}  // namespace emaki
