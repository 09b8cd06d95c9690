#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "image/surface.h"

namespace emaki {

/// Four rows of five: (r, g, b, a, 1) to (r, g, b, a), on colours from 0 to 1 that are not premultiplied.
using ColorTransform = std::array<float, 20>;

/// Keeps the pixels whose mask has a level from `low` to `high` in one channel, or those whose mask has not.
struct MaskTest {
    int channel = 0;  ///< 0 to 3 for red, green, blue, alpha.
    int low = 0;
    int high = 255;
    bool inverted = false;
};

/// A walk through a picture. Pixel centres are at whole numbers.
struct SampleLine {
    float x = 0;
    float y = 0;
    float step_x = 0;
    float step_y = 0;
};

/// The most pixels in one vector, and the width of a strip.
inline constexpr int kStripPixels = 16;

/// The inner loops of the ops, for one instruction set. `count` is in pixels, and a weight runs from 0 (the first of
/// two pixels) to 256 (the second).
struct RowKernels {
    const char* instruction_set;

    /// In place. Returns true if every pixel is opaque.
    bool (*premultiply)(Pixel* row, int count);
    /// `out` may be `in`.
    void (*reverse)(const Pixel* in, Pixel* out, int count);
    void (*blend_over)(const Pixel* top, Pixel* bottom, int count);
    void (*mix)(const Pixel* first, const Pixel* second, int weight, Pixel* out, int count);
    /// Averages squares of four; the rows are 2 * `count` long.
    void (*halve)(const Pixel* upper, const Pixel* lower, Pixel* out, int count);
    /// out[i] mixes in[left[i]] with the next pixel. `left` rises by 0 to 2 at a time. `left` and `weights` are padded
    /// to whole strips, and `in` by two strips and a pixel.
    void (*resample)(const Pixel* in, const std::uint32_t* left, const std::uint32_t* weights, Pixel* out, int count);
    /// Bilinear, and transparent outside `source`.
    void (*sample)(const Surface& source, SampleLine line, Pixel* out, int count);
    void (*transform_colors)(const Pixel* in, const ColorTransform& transform, Pixel* out, int count);
    /// For pixels that are opaque and stay so.
    void (*transform_opaque_colors)(const Pixel* in, const ColorTransform& transform, Pixel* out, int count);
    /// The mask's red becomes the alpha.
    void (*replace_alpha)(const Pixel* in, const Pixel* mask, Pixel* out, int count);
    void (*keep_where)(const Pixel* in, const Pixel* mask, MaskTest test, Pixel* out, int count);
    /// Averages each pixel of a strip with the `radius` above and below it. The end rows repeat.
    void (*box_blur_strip)(const Pixel* in, Pixel* out, int rows, int radius);
    /// `in` is `width` by `height`. Strides are in pixels, and may be negative.
    void (*transpose)(const Pixel* in, std::ptrdiff_t in_stride, Pixel* out, std::ptrdiff_t out_stride, int width,
                      int height);
};

/// All that this CPU runs, the best first.
std::vector<const RowKernels*> supported_row_kernels();
/// The best.
const RowKernels& row_kernels();

}  // namespace emaki
