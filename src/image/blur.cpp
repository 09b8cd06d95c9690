#include "image/blur.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numbers>
#include <vector>

#include "image/row_kernels.h"

namespace emaki {
namespace {

using BoxRadii = std::array<int, 3>;
constexpr BoxRadii kNoBlur{};

/// Three box blurs that together come nearest to the Gaussian.
BoxRadii box_radii(double radius) {
    // Measured from what Ren'Py does to a sharp edge. The cap keeps the kernel's sums exact.
    const double deviation = std::min(2 * radius + std::min(radius, 1.0) / 3, 30000.0);
    // A box of radius r has a variance of r (r + 1) / 3, and variances add up.
    const double variance = deviation * deviation;
    const double narrow = std::floor((std::sqrt(1 + 4 * variance) - 1) / 2);
    const auto wider = std::lround((variance - narrow * (narrow + 1)) / (2 * (narrow + 1) / 3));
    const auto base = static_cast<int>(narrow);
    return {base + (wider > 0), base + (wider > 1), base + (wider > 2)};
}

void copy_columns(const Pixel* in, int in_stride, Pixel* out, int out_stride, int width, int rows) {
    for (int y = 0; y < rows; ++y, in += in_stride, out += out_stride) {
        if (width == kStripPixels) {
            std::memcpy(out, in, kStripPixels * sizeof(Pixel));  // A known size is copied inline.
        } else {
            std::copy_n(in, width, out);
        }
    }
}

/// Blurs a strip of columns at a time, within the CPU's cache. Rows are turned into columns first. May work in place.
void blur_axis(const OpContext& context, const Surface& source, Surface& result, BoxRadii radii, bool across) {
    const int length = across ? source.width : source.height;
    const int lines = across ? source.height : source.width;
    const RowKernels& kernels = row_kernels();
    context.share_rows((lines + kStripPixels - 1) / kStripPixels, length * kStripPixels * 4, [&](int begin, int end) {
        Surface scratch = context.allocate({length * kStripPixels, 2}, false);
        Pixel* strip = scratch.row(0);
        Pixel* other = scratch.row(1);
        for (int first = begin * kStripPixels; first < end * kStripPixels; first += kStripPixels) {
            const int count = std::min(kStripPixels, lines - first);
            if (across) {
                kernels.transpose(source.row(first), source.stride, strip, kStripPixels, length, count);
            } else {
                copy_columns(source.pixels + first, source.stride, strip, kStripPixels, count, length);
            }
            for (const int radius : radii) {
                if (radius == 0) continue;
                kernels.box_blur_strip(strip, other, length, radius);
                std::swap(strip, other);
            }
            if (across) {
                kernels.transpose(strip, kStripPixels, result.row(first), result.stride, count, length);
            } else {
                copy_columns(strip, kStripPixels, result.pixels + first, result.stride, count, length);
            }
        }
    });
}

/// out[x] is the pixel at (x + shift, y), or the nearest there is.
void read_shifted(const Surface& source, int shift, int y, Pixel* out) {
    const Pixel* in = source.row(std::clamp(y, 0, source.height - 1));
    const int before = std::clamp(-shift, 0, source.width);
    const int after = std::clamp(shift, 0, source.width);
    std::fill_n(out, before, in[0]);
    std::copy(in + after, in + source.width - before, out + before);
    std::fill_n(out + source.width - after, after, in[source.width - 1]);
}

}  // namespace

Surface blur(const OpContext& context, const Surface& source, double x_radius, double y_radius) {
    const BoxRadii across = box_radii(x_radius);
    const BoxRadii down = box_radii(y_radius);
    if (across == kNoBlur && down == kNoBlur) return source;
    Surface result = context.allocate(source.size(), source.opaque);
    if (across != kNoBlur) blur_axis(context, source, result, across, true);
    if (down != kNoBlur) blur_axis(context, across == kNoBlur ? source : result, result, down, false);
    return result;
}

Surface motion_blur(const OpContext& context, const Surface& source, double distance, double degrees) {
    const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
    const RowKernels& kernels = row_kernels();
    Surface smeared = source;
    // Each pass averages two copies half as far apart as in the last, which doubles the number of samples.
    int odd_x = 0;
    int odd_y = 0;
    for (double gap = std::min<double>(distance, 4 * kMaxPictureSide) / 2; gap > 0.5; gap /= 2) {
        const auto gap_x = static_cast<int>(std::lround(gap * std::cos(radians)));
        const auto gap_y = static_cast<int>(std::lround(-gap * std::sin(radians)));
        // Odd gaps lean to each side in turn, so that the picture stays in place.
        const int back_x = (gap_x + odd_x) >> 1;
        const int back_y = (gap_y + odd_y) >> 1;
        odd_x = (gap_x + odd_x) & 1;
        odd_y = (gap_y + odd_y) & 1;
        Surface next = context.allocate(source.size(), source.opaque);
        context.share_rows(source.height, source.width * 2, [&](int begin, int end) {
            std::vector<Pixel> behind(source.width);
            for (int y = begin; y < end; ++y) {
                read_shifted(smeared, -back_x, y - back_y, behind.data());
                read_shifted(smeared, gap_x - back_x, y + gap_y - back_y, next.row(y));
                kernels.mix(behind.data(), next.row(y), 128, next.row(y), source.width);
            }
        });
        smeared = next;
    }
    return smeared;
}

}  // namespace emaki
