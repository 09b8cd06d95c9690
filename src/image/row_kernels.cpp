#include "image/row_kernels.h"

#include <algorithm>
#include <cstring>

// Each target costs build time, and these two gain little on their neighbours.
#define HWY_DISABLED_TARGETS (HWY_SSE4 | HWY_AVX3_DL)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "image/row_kernels.cpp"
#include <hwy/foreach_target.h>  // Includes this file again for each target, so it comes first.
#include <hwy/highway.h>

#include "image/pixel_vectors-inl.h"

HWY_BEFORE_NAMESPACE();
namespace emaki::HWY_NAMESPACE {
namespace {

bool premultiply(Pixel* row, int count) {
    // The lanes past the end of a row are 0, so transparency is sought in a pass of its own.
    Pixels common = splat(~0U);
    int i = 0;
    for (; i + lanes() <= count; i += lanes()) common = And(common, load(row + i));
    if (all_opaque(common) && std::all_of(row + i, row + count, [](Pixel pixel) { return pixel >= kAlphaBits; })) {
        return true;
    }
    map_row(row, row, row, count, [](Pixels pixels, Pixels) EMAKI_VECTOR_LAMBDA {
        return faded(Or(pixels, splat(kAlphaBits)), hn::ShiftRight<24>(pixels));
    });
    return false;
}

void reverse(const Pixel* in, Pixel* out, int count) {
    int i = 0;
    for (; 2 * (i + lanes()) <= count; i += lanes()) {
        look_ahead(in + count + 2 * i);
        look_ahead(out + count + 2 * i);
        const int across = count - i - lanes();
        const Pixels first = load(in + i);
        store(Reverse(kPixels, load(in + across)), out + i);
        store(Reverse(kPixels, first), out + across);
    }
    for (; 2 * i < count; ++i) std::tie(out[i], out[count - 1 - i]) = std::pair(in[count - 1 - i], in[i]);
}

void blend_over(const Pixel* top, Pixel* bottom, int count) {
    // No channel carries into the next, since none exceeds its alpha.
    map_row(top, bottom, bottom, count, [](Pixels over, Pixels under) EMAKI_VECTOR_LAMBDA {
        return Add(over, faded(under, hn::ShiftRight<24>(Not(over))));
    });
}

void mix(const Pixel* first, const Pixel* second, int weight, Pixel* out, int count) {
    const Pixels weights = splat(weight);
    map_row(first, second, out, count, [=](Pixels a, Pixels b) EMAKI_VECTOR_LAMBDA { return mixed(a, b, weights); });
}

void halve(const Pixel* upper, const Pixel* lower, Pixel* out, int count) {
    int i = 0;
#if HWY_TARGET != HWY_SCALAR
    const auto sums = [](Pixels a, Pixels b, Pixels c, Pixels d) EMAKI_VECTOR_LAMBDA {
        const Pixels left = Add(a, b);
        const Pixels right = Add(c, d);
        return Add(Add(ConcatEven(kPixels, right, left), ConcatOdd(kPixels, right, left)), splat(0x00020002));
    };
    for (; i + lanes() <= count; i += lanes()) {
        const Pixels a = load(upper + 2 * i);
        const Pixels b = load(lower + 2 * i);
        const Pixels c = load(upper + 2 * i + lanes());
        const Pixels d = load(lower + 2 * i + lanes());
        const Pixels even = sums(red_blue(a), red_blue(b), red_blue(c), red_blue(d));
        const Pixels odd = sums(green_alpha(a), green_alpha(b), green_alpha(c), green_alpha(d));
        store(from_high_bytes(hn::ShiftLeft<6>(even), hn::ShiftLeft<6>(odd)), out + i);
    }
#endif
    for (; i < count; ++i) {
        Pixel even = 0x00020002;
        Pixel odd = 0x00020002;
        for (const Pixel pixel : {upper[2 * i], upper[2 * i + 1], lower[2 * i], lower[2 * i + 1]}) {
            even += pixel & kLowBytes;
            odd += pixel >> 8 & kLowBytes;
        }
        out[i] = (even >> 2 & kLowBytes) | (odd << 6 & ~kLowBytes);
    }
}

void resample(const Pixel* in, const std::uint32_t* left, const std::uint32_t* weights, Pixel* out, int count) {
    // A vector's sources lie within two vectors, so shuffles do the work of gathers at a fraction of their cost.
    fill_row(out, count, [=](int i) EMAKI_VECTOR_LAMBDA {
        const Pixel* window = in + left[i];
        const Pixels offsets = Sub(load(left + i), splat(left[i]));
        const auto in_first = hn::RebindMask(kPixels, Lt(BitCast(kInts, offsets), Set(kInts, lanes())));
        const auto lane = IndicesFromVec(kPixels, And(offsets, splat(lanes() - 1)));
        const auto pick = [&](const Pixel* from) EMAKI_VECTOR_LAMBDA {
            return IfThenElse(in_first, TableLookupLanes(load(from), lane),
                              TableLookupLanes(load(from + lanes()), lane));
        };
        return mixed(pick(window), pick(window + 1), load(weights + i));
    });
}

void sample(const Surface& source, SampleLine line, Pixel* out, int count) {
    const Ints width = Set(kInts, source.width);
    const Ints height = Set(kInts, source.height);
    const Ints stride = Set(kInts, source.stride);
    const Ints one = Set(kInts, 1);
    const Pixel* pixels = source.pixels;
    fill_row(out, count, [=](int i) EMAKI_VECTOR_LAMBDA {
        const Floats steps = Iota(kFloats, static_cast<float>(i));
        const Ints x = NearestInt(MulAdd(steps, number(line.step_x * 256), number(line.x * 256)));
        const Ints y = NearestInt(MulAdd(steps, number(line.step_y * 256), number(line.y * 256)));
        const Ints left = hn::ShiftRight<8>(x);
        const Ints top = hn::ShiftRight<8>(y);
        const auto within = [](Ints place, Ints end)
                                EMAKI_VECTOR_LAMBDA { return And(Gt(place, Set(kInts, -1)), Lt(place, end)); };
        const auto touches = And(within(Add(left, one), Add(width, one)), within(Add(top, one), Add(height, one)));
        if (AllFalse(kInts, touches)) return Zero(kPixels);
        const auto fetch = [&](Ints column, Ints row) EMAKI_VECTOR_LAMBDA {
            const auto inside = And(within(column, width), within(row, height));
            const Ints index = IfThenElseZero(inside, Add(Mul(IfThenElseZero(inside, row), stride), column));
            return IfThenElseZero(hn::RebindMask(kPixels, inside), GatherIndex(kPixels, pixels, index));
        };
        const auto fetch_pair = [&](Ints row) EMAKI_VECTOR_LAMBDA {
            return mixed(fetch(left, row), fetch(Add(left, one), row), And(BitCast(kPixels, x), splat(255)));
        };
        return mixed(fetch_pair(top), fetch_pair(Add(top, one)), And(BitCast(kPixels, y), splat(255)));
    });
}

void transform_colors(const Pixel* in, const ColorTransform& transform, Pixel* out, int count) {
    const ColorTransform m = transform;  // A copy cannot alias `out`, so it stays in registers.
    map_row(in, in, out, count, [&m](Pixels pixels, Pixels) EMAKI_VECTOR_LAMBDA {
        const Floats a = level<3>(pixels);
        const Floats factor = unpremultiplier(a);
        const Floats r = Mul(level<0>(pixels), factor);
        const Floats g = Mul(level<1>(pixels), factor);
        const Floats b = Mul(level<2>(pixels), factor);
        const auto channel = [&](int row) EMAKI_VECTOR_LAMBDA {
            const Floats rest = MulAdd(a, number(m[row + 3]), number(m[row + 4] * 255));
            return clamped(
                MulAdd(r, number(m[row]), MulAdd(g, number(m[row + 1]), MulAdd(b, number(m[row + 2]), rest))));
        };
        const Floats alpha = ConvertTo(kFloats, NearestInt(channel(15)));
        const Floats cover = Mul(alpha, number(1.0F / 255));
        return packed(Mul(channel(0), cover), Mul(channel(5), cover), Mul(channel(10), cover), alpha);
    });
}

void transform_opaque_colors(const Pixel* in, const ColorTransform& transform, Pixel* out, int count) {
    const ColorTransform m = transform;
    map_row(in, in, out, count, [&m](Pixels pixels, Pixels) EMAKI_VECTOR_LAMBDA {
        const Floats r = level<0>(pixels);
        const Floats g = level<1>(pixels);
        const Floats b = level<2>(pixels);
        const auto channel = [&](int row) EMAKI_VECTOR_LAMBDA {
            const Floats rest = number((m[row + 3] + m[row + 4]) * 255);
            return clamped(
                MulAdd(r, number(m[row]), MulAdd(g, number(m[row + 1]), MulAdd(b, number(m[row + 2]), rest))));
        };
        return packed(channel(0), channel(5), channel(10), number(255));
    });
}

void replace_alpha(const Pixel* in, const Pixel* mask, Pixel* out, int count) {
    map_row(in, mask, out, count, [](Pixels pixels, Pixels masks) EMAKI_VECTOR_LAMBDA {
        const Floats alpha = ConvertTo(kFloats, NearestInt(Mul(level<0>(masks), unpremultiplier(level<3>(masks)))));
        const Floats factor = Div(alpha, Max(level<3>(pixels), number(1)));
        return packed(Mul(level<0>(pixels), factor), Mul(level<1>(pixels), factor), Mul(level<2>(pixels), factor),
                      alpha);
    });
}

void keep_where(const Pixel* in, const Pixel* mask, MaskTest test, Pixel* out, int count) {
    map_row(in, mask, out, count, [test](Pixels pixels, Pixels masks) EMAKI_VECTOR_LAMBDA {
        Floats value = level<0>(ShiftRightSame(masks, 8 * test.channel));
        if (test.channel != 3) value = Mul(value, unpremultiplier(level<3>(masks)));
        const Ints whole = NearestInt(value);
        const auto outside = Or(Lt(whole, Set(kInts, test.low)), Gt(whole, Set(kInts, test.high)));
        return IfThenElseZero(hn::RebindMask(kPixels, test.inverted ? outside : Not(outside)), pixels);
    });
}

void box_blur_strip(const Pixel* in, Pixel* out, int rows, int radius) {
    const Floats share = number(1.0F / static_cast<float>(2 * radius + 1));
    const int last = rows - 1;
    for (int column = 0; column < kStripPixels; column += lanes()) {
        const auto row = [&](int y) EMAKI_VECTOR_LAMBDA { return load(in + y * kStripPixels + column); };
        // Whole numbers below 2^24, so these sums never drift.
        Floats r = number(0);
        Floats g = r;
        Floats b = r;
        Floats a = r;
        const auto add = [&](Pixels pixels, int times) EMAKI_VECTOR_LAMBDA {
            const Floats factor = number(static_cast<float>(times));
            r = MulAdd(level<0>(pixels), factor, r);
            g = MulAdd(level<1>(pixels), factor, g);
            b = MulAdd(level<2>(pixels), factor, b);
            a = MulAdd(level<3>(pixels), factor, a);
        };
        add(row(0), radius);
        for (int y = 0; y <= std::min(radius, last); ++y) add(row(y), 1);
        add(row(last), std::max(0, radius - last));
        for (int y = 0; y < rows; ++y) {
            store(packed(Mul(r, share), Mul(g, share), Mul(b, share), Mul(a, share)), out + y * kStripPixels + column);
            const Pixels entering = row(std::min(y + radius + 1, last));
            const Pixels leaving = row(std::max(y - radius, 0));
            r = Add(r, level_change<0>(leaving, entering));
            g = Add(g, level_change<1>(leaving, entering));
            b = Add(b, level_change<2>(leaving, entering));
            a = Add(a, level_change<3>(leaving, entering));
        }
    }
}

void transpose(const Pixel* in, std::ptrdiff_t in_stride, Pixel* out, std::ptrdiff_t out_stride, int width,
               int height) {
    int done_width = 0;
    int done_height = 0;
#if HWY_TARGET != HWY_SCALAR
    const hn::FixedTag<Pixel, 4> four;
    const hn::FixedTag<std::uint64_t, 2> two;
    done_width = width & ~3;
    done_height = height & ~3;
    for (int top = 0; top < done_height; top += kStripPixels) {
        for (int x = 0; x < done_width; x += 4) {
            for (int y = top; y < std::min(top + kStripPixels, done_height); y += 4) {
                const Pixel* from = in + y * in_stride + x;
                const auto a = LoadU(four, from);
                const auto b = LoadU(four, from + in_stride);
                const auto c = LoadU(four, from + 2 * in_stride);
                const auto d = LoadU(four, from + 3 * in_stride);
                const auto ab_low = BitCast(two, InterleaveLower(four, a, b));
                const auto cd_low = BitCast(two, InterleaveLower(four, c, d));
                const auto ab_high = BitCast(two, InterleaveUpper(four, a, b));
                const auto cd_high = BitCast(two, InterleaveUpper(four, c, d));
                Pixel* to = out + x * out_stride + y;
                StoreU(BitCast(four, InterleaveLower(two, ab_low, cd_low)), four, to);
                StoreU(BitCast(four, InterleaveUpper(two, ab_low, cd_low)), four, to + out_stride);
                StoreU(BitCast(four, InterleaveLower(two, ab_high, cd_high)), four, to + 2 * out_stride);
                StoreU(BitCast(four, InterleaveUpper(two, ab_high, cd_high)), four, to + 3 * out_stride);
            }
        }
    }
#endif
    for (int y = 0; y < height; ++y) {
        for (int x = y < done_height ? done_width : 0; x < width; ++x) out[x * out_stride + y] = in[y * in_stride + x];
    }
}

const RowKernels* kernel_table() {
    static const RowKernels kTable{hwy::TargetName(HWY_TARGET),
                                   premultiply,
                                   reverse,
                                   blend_over,
                                   mix,
                                   halve,
                                   resample,
                                   sample,
                                   transform_colors,
                                   transform_opaque_colors,
                                   replace_alpha,
                                   keep_where,
                                   box_blur_strip,
                                   transpose};
    return &kTable;
}

}  // namespace
}  // namespace emaki::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace emaki {

// Highway's own dispatch would load its shared library, which takes 6 ms to calibrate a timer at every start.
std::vector<const RowKernels*> supported_row_kernels() {
    std::vector<const RowKernels*> tables;
#if HWY_TARGETS & HWY_AVX3
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl"))
        tables.push_back(N_AVX3::kernel_table());
#endif
#if HWY_TARGETS & HWY_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2"))
        tables.push_back(N_AVX2::kernel_table());
#endif
#if HWY_TARGETS & HWY_SSSE3
    if (__builtin_cpu_supports("ssse3")) tables.push_back(N_SSSE3::kernel_table());
#endif
    tables.push_back(HWY_STATIC_DISPATCH(kernel_table)());
    return tables;
}

const RowKernels& row_kernels() {
    static const RowKernels& kBest = *supported_row_kernels().front();
    return kBest;
}

}  // namespace emaki
#endif
