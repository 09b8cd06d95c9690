// Arithmetic on vectors of pixels. Highway includes this once for each target, so the guard toggles.
#if defined(EMAKI_PIXEL_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef EMAKI_PIXEL_VECTORS_INL_H
#undef EMAKI_PIXEL_VECTORS_INL_H
#else
#define EMAKI_PIXEL_VECTORS_INL_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>

#include "image/row_kernels.h"

#undef EMAKI_VECTOR_LAMBDA
#define EMAKI_VECTOR_LAMBDA HWY_ATTR __attribute__((always_inline))

HWY_BEFORE_NAMESPACE();
namespace emaki::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using PixelTag = hn::CappedTag<Pixel, kStripPixels>;
inline constexpr PixelTag kPixels;
inline constexpr hn::Rebind<std::int32_t, PixelTag> kInts;
inline constexpr hn::Rebind<float, PixelTag> kFloats;
using Pixels = hn::Vec<PixelTag>;
using Ints = hn::Vec<decltype(kInts)>;
using Floats = hn::Vec<decltype(kFloats)>;

inline constexpr Pixel kAlphaBits = 0xFF000000;
inline constexpr Pixel kLowBytes = 0x00FF00FF;

HWY_INLINE int lanes() { return static_cast<int>(Lanes(kPixels)); }
HWY_INLINE Pixels splat(Pixel pixel) { return Set(kPixels, pixel); }
HWY_INLINE Floats number(float value) { return Set(kFloats, value); }
HWY_INLINE Pixels load(const Pixel* from) { return LoadU(kPixels, from); }
HWY_INLINE void store(Pixels pixels, Pixel* to) { StoreU(pixels, kPixels, to); }
HWY_INLINE bool all_opaque(Pixels pixels) { return AllTrue(kPixels, Eq(hn::ShiftRight<24>(pixels), splat(255))); }

// Integer arithmetic works on two channels at a time, each in a 16-bit half of the pixel's lane.
HWY_INLINE Pixels red_blue(Pixels pixels) { return And(pixels, splat(kLowBytes)); }

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Pixels green_alpha(Pixels pixels) { return red_blue(hn::ShiftRight<8>(pixels)); }
HWY_INLINE Pixels in_both_halves(Pixels factor) { return factor; }
HWY_INLINE Pixels multiply_halves(Pixels halves, Pixels factor) { return Mul(halves, factor); }
#else
inline constexpr hn::Repartition<std::uint16_t, PixelTag> kHalves;
HWY_INLINE Pixels green_alpha(Pixels pixels) { return BitCast(kPixels, hn::ShiftRight<8>(BitCast(kHalves, pixels))); }
HWY_INLINE Pixels in_both_halves(Pixels factor) { return Or(factor, hn::ShiftLeft<16>(factor)); }
HWY_INLINE Pixels multiply_halves(Pixels halves, Pixels factor) {
    return BitCast(kPixels, Mul(BitCast(kHalves, halves), BitCast(kHalves, factor)));
}
#endif

HWY_INLINE Pixels from_high_bytes(Pixels even, Pixels odd) { return OrAnd(green_alpha(even), odd, splat(~kLowBytes)); }

/// Each channel times `alpha` / 255, rounded exactly.
HWY_INLINE Pixels faded(Pixels pixels, Pixels alpha) {
    const Pixels factor = in_both_halves(alpha);
    const Pixels even = Add(multiply_halves(red_blue(pixels), factor), splat(0x00800080));
    const Pixels odd = Add(multiply_halves(green_alpha(pixels), factor), splat(0x00800080));
    return from_high_bytes(Add(even, green_alpha(even)), Add(odd, green_alpha(odd)));
}

/// From `a` at weight 0 to `b` at weight 256.
HWY_INLINE Pixels mixed(Pixels a, Pixels b, Pixels weight) {
    const Pixels of_b = in_both_halves(weight);
    const Pixels of_a = Sub(in_both_halves(splat(256)), of_b);
    const Pixels even = Add(multiply_halves(red_blue(a), of_a), multiply_halves(red_blue(b), of_b));
    const Pixels odd = Add(multiply_halves(green_alpha(a), of_a), multiply_halves(green_alpha(b), of_b));
    return from_high_bytes(Add(even, splat(0x00800080)), Add(odd, splat(0x00800080)));
}

template <int kChannel>
HWY_INLINE Ints whole_level(Pixels pixels) {
    if constexpr (kChannel > 0) pixels = hn::ShiftRight<8 * kChannel>(pixels);
    if constexpr (kChannel < 3) pixels = And(pixels, splat(255));
    return BitCast(kInts, pixels);
}

/// One channel, from 0 to 255.
template <int kChannel>
HWY_INLINE Floats level(Pixels pixels) {
    return ConvertTo(kFloats, whole_level<kChannel>(pixels));
}

template <int kChannel>
HWY_INLINE Floats level_change(Pixels from, Pixels to) {
    return ConvertTo(kFloats, Sub(whole_level<kChannel>(to), whole_level<kChannel>(from)));
}

HWY_INLINE Floats unpremultiplier(Floats alpha) { return Div(number(255), Max(alpha, number(1))); }
HWY_INLINE Floats clamped(Floats value) { return Min(Max(value, number(0)), number(255)); }

/// Adding 2^23 leaves a level, rounded, in the lowest byte of the float: one step, where NearestInt takes three.
HWY_INLINE Pixels in_lowest_byte(Floats value) { return BitCast(kPixels, Add(value, number(1 << 23))); }

/// The levels must round to between 0 and 255.
HWY_INLINE Pixels packed(Floats r, Floats g, Floats b, Floats a) {
    const Pixels upper = Or3(hn::ShiftLeft<8>(in_lowest_byte(g)), hn::ShiftLeft<16>(in_lowest_byte(b)),
                             hn::ShiftLeft<24>(in_lowest_byte(a)));
    return OrAnd(upper, in_lowest_byte(r), splat(255));
}

/// Asks for memory well before it is needed. The CPU's own guess restarts at every page and every row of a view.
HWY_INLINE void look_ahead(const Pixel* from) {
    constexpr std::uintptr_t kBytes = 2048;
    __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(from) + kBytes));
}

/// Stores `make(i)` at each `out + i`, and only part of the last vector.
template <class Make>
HWY_INLINE void fill_row(Pixel* out, int count, const Make& make) {
    int i = 0;
    for (; i + lanes() <= count; i += lanes()) {
        look_ahead(out + i);
        store(make(i), out + i);
    }
    if (i == count) return;
    std::array<Pixel, kStripPixels> rest;
    store(make(i), rest.data());
    std::copy_n(rest.data(), count - i, out + i);
}

/// out = combine(first, second), touching nothing past the ends of the rows. `out` may be either of the others.
template <class Combine>
HWY_INLINE void map_row(const Pixel* first, const Pixel* second, Pixel* out, int count, const Combine& combine) {
    int i = 0;
    for (; i + lanes() <= count; i += lanes()) {
        look_ahead(first + i);
        look_ahead(second + i);
        look_ahead(out + i);
        store(combine(load(first + i), load(second + i)), out + i);
    }
    if (i == count) return;
    std::array<Pixel, kStripPixels> first_rest{};
    std::array<Pixel, kStripPixels> second_rest{};
    std::copy_n(first + i, count - i, first_rest.data());
    std::copy_n(second + i, count - i, second_rest.data());
    store(combine(load(first_rest.data()), load(second_rest.data())), first_rest.data());
    std::copy_n(first_rest.data(), count - i, out + i);
}

}  // namespace emaki::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
