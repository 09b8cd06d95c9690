#include "image/resample.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "image/arrange.h"
#include "image/row_kernels.h"
#include "image/sparse.h"

namespace emaki {
namespace {

/// For each pixel of the result along one axis: the first of its two sources, and the weight of the second.
struct Taps {
    std::vector<std::uint32_t> first;
    std::vector<std::uint32_t> weights;

    /// `extent` is the source's length, less the part of its last pixel that halving an odd length added.
    Taps(int source_length, double extent, int length) : first(length + kStripPixels), weights(first.size()) {
        const double step = extent / length * 256;
        for (int i = 0; i < length; ++i) {
            const int place = std::clamp(static_cast<int>((i + 0.5) * step - 127.5), 0, (source_length - 1) * 256);
            first[i] = place >> 8;
            weights[i] = place & 255;
        }
        std::fill(first.begin() + length, first.end(), first[length - 1]);
    }
};

Surface halve(const OpContext& context, const Surface& source, bool across, bool down) {
    const int width = across ? (source.width + 1) / 2 : source.width;
    Surface result = context.allocate({width, down ? (source.height + 1) / 2 : source.height}, source.opaque);
    const RowKernels& kernels = row_kernels();
    context.share_rows(result.height, source.width * 2, [&](int begin, int end) {
        for (int y = begin; y < end; ++y) {
            const Pixel* upper = source.row(down ? 2 * y : y);
            const Pixel* lower = source.row(down ? std::min(2 * y + 1, source.height - 1) : y);
            const int pairs = across ? source.width / 2 : 0;
            kernels.halve(upper, lower, result.row(y), pairs);
            kernels.mix(upper + 2 * pairs, lower + 2 * pairs, 128, result.row(y) + pairs, width - pairs);
        }
    });
    return result;
}

Surface scale_nearest(const OpContext& context, const Surface& source, PixelSize size) {
    Surface result = context.allocate(size, source.opaque);
    const auto nearest = [](int i, int from, int to) { return (2 * i + 1) * from / (2 * to); };
    std::vector<int> columns(size.width);
    for (int x = 0; x < size.width; ++x) columns[x] = nearest(x, source.width, size.width);
    context.share_rows(size.height, size.width * 2, [&](int begin, int end) {
        for (int y = begin; y < end; ++y) {
            const int from = nearest(y, source.height, size.height);
            if (y > begin && from == nearest(y - 1, source.height, size.height)) {
                std::copy_n(result.row(y - 1), size.width, result.row(y));
            } else {
                std::ranges::transform(columns, result.row(y), [in = source.row(from)](int x) { return in[x]; });
            }
        }
    });
    return result;
}

Surface scale_smoothly(const OpContext& context, Surface source, PixelSize size) {
    double extent_x = source.width;
    double extent_y = source.height;
    while (extent_x >= 2 * size.width || extent_y >= 2 * size.height) {
        const bool across = extent_x >= 2 * size.width;
        const bool down = extent_y >= 2 * size.height;
        source = halve(context, source, across, down);
        extent_x /= across ? 2 : 1;
        extent_y /= down ? 2 : 1;
    }
    if (source.size() == size) return source;
    Surface result = context.allocate(size, source.opaque);
    const Taps columns(source.width, extent_x, size.width);
    const Taps rows(source.height, extent_y, size.height);
    const RowKernels& kernels = row_kernels();
    context.share_rows(size.height, size.width * 2, [&](int begin, int end) {
        std::vector<Pixel> between(source.width + 2 * kStripPixels + 1);
        for (int y = begin; y < end; ++y) {
            const auto upper = static_cast<int>(rows.first[y]);
            const auto weight = static_cast<int>(rows.weights[y]);
            kernels.mix(source.row(upper), source.row(upper + (weight > 0)), weight, between.data(), source.width);
            kernels.resample(between.data(), columns.first.data(), columns.weights.data(), result.row(y), size.width);
        }
    });
    return result;
}

/// Where three slices start and end along one axis. Borders that do not fit in `room` shrink in proportion.
std::array<int, 4> slice_edges(int before, int after, int room, int length) {
    if (before + after > room) {
        before = static_cast<int>(std::int64_t{before} * room / (before + after));
        after = room - before;
    }
    return {0, before, length - after, length};
}

bool is_quarter_turn(double degrees) { return std::fmod(degrees, 90) == 0; }
int quarters_in(double degrees) { return static_cast<int>(std::fmod(degrees, 360) / 90) & 3; }
double radians_in(double degrees) { return std::fmod(degrees, 360) * std::numbers::pi / 180; }

}  // namespace

Surface scale(const OpContext& context, const Surface& source, PixelSize size, bool smooth) {
    if (size == source.size()) return source;
    if (source.empty() || size.width == 0 || size.height == 0) return composite(context, size, {});
    return smooth ? scale_smoothly(context, source, size) : scale_nearest(context, source, size);
}

Surface reduce(const OpContext& context, const Surface& source) {
    const PixelRect box = source.painted.value_or(PixelRect{0, 0, source.width, source.height});
    if (2 * std::int64_t{box.width} * box.height >= std::int64_t{source.width} * source.height)
        return halve(context, source, true, true);
    // Reading all of a sparse one would take longer, and on some systems all of its memory.
    const int x = box.x / 2;
    const int y = box.y / 2;
    const int right = std::min((box.x + box.width + 1) / 2 * 2, source.width);
    const int bottom = std::min((box.y + box.height + 1) / 2 * 2, source.height);
    const Surface part = halve(context, source.view({2 * x, 2 * y, right - 2 * x, bottom - 2 * y}), true, true);
    const PixelSize size{(source.width + 1) / 2, (source.height + 1) / 2};
    const std::optional<Surface> sparse = sparse_surface(size, part, x, y);
    return sparse ? *sparse : composite(context, size, std::array{PlacedSurface{part, x, y}});
}

Surface scale_without_borders(const OpContext& context, const Surface& source, PixelSize size, SliceBorders borders) {
    if (source.empty() || size == source.size()) return scale(context, source, size, true);
    // The source keeps a pixel in the middle, to have something to stretch.
    const auto from_x = slice_edges(borders.left, borders.right, source.width - 1, source.width);
    const auto from_y = slice_edges(borders.top, borders.bottom, source.height - 1, source.height);
    const auto to_x = slice_edges(from_x[1], source.width - from_x[2], size.width, size.width);
    const auto to_y = slice_edges(from_y[1], source.height - from_y[2], size.height, size.height);
    std::vector<PlacedSurface> slices;
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x) {
            const PixelRect part{from_x[x], from_y[y], from_x[x + 1] - from_x[x], from_y[y + 1] - from_y[y]};
            const PixelSize stretched{to_x[x + 1] - to_x[x], to_y[y + 1] - to_y[y]};
            slices.push_back({scale(context, source.view(part), stretched, true), to_x[x], to_y[y]});
        }
    }
    Surface result = composite(context, size, slices);
    result.opaque = source.opaque;
    return result;
}

PixelSize rotozoom_size(PixelSize source, double degrees, double zoom) {
    const double width = source.width * zoom;
    const double height = source.height * zoom;
    if (is_quarter_turn(degrees)) {
        const PixelSize upright = checked_size(std::round(width), std::round(height));
        return quarters_in(degrees) % 2 == 0 ? upright : PixelSize{upright.height, upright.width};
    }
    // Even sides, as in Ren'Py, keep a picture that is anchored at its centre from shaking as it turns.
    const double cosine = std::abs(std::cos(radians_in(degrees)));
    const double sine = std::abs(std::sin(radians_in(degrees)));
    return checked_size(2 * std::ceil((width * cosine + height * sine) / 2),
                        2 * std::ceil((width * sine + height * cosine) / 2));
}

Surface rotozoom(const OpContext& context, const Surface& source, double degrees, double zoom) {
    if (is_quarter_turn(degrees)) {
        return turn_quarters(context, scale(context, source, rotozoom_size(source.size(), 0, zoom), true),
                             quarters_in(degrees));
    }
    const PixelSize size = rotozoom_size(source.size(), degrees, zoom);
    if (source.empty() || zoom * kMaxPictureSide < 1) return composite(context, size, {});
    Surface reduced = source;
    double middle_x = source.width / 2.0;
    double middle_y = source.height / 2.0;
    for (; zoom <= 0.5; zoom *= 2, middle_x /= 2, middle_y /= 2) reduced = reduce(context, reduced);
    const double cosine = std::cos(radians_in(degrees)) / zoom;
    const double sine = std::sin(radians_in(degrees)) / zoom;
    Surface result = context.allocate(size, false);
    const RowKernels& kernels = row_kernels();
    context.share_rows(size.height, size.width * 8, [&](int begin, int end) {
        for (int y = begin; y < end; ++y) {
            const double across = 0.5 - size.width / 2.0;
            const double down = y + 0.5 - size.height / 2.0;
            const SampleLine line{static_cast<float>(middle_x - 0.5 + across * cosine - down * sine),
                                  static_cast<float>(middle_y - 0.5 + across * sine + down * cosine),
                                  static_cast<float>(cosine), static_cast<float>(sine)};
            kernels.sample(reduced, line, result.row(y), size.width);
        }
    });
    return result;
}

}  // namespace emaki
