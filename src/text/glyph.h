#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <vector>

namespace emaki {

enum class FontHinting : std::uint8_t { kAuto, kAutoLight, kBytecode, kNone };

/// Names one glyph's picture, at any scale. Valid for the life of the FontLibrary that it came from.
struct GlyphKey {
    static constexpr std::uint8_t kBold = 1;          ///< Thickened by us.
    static constexpr std::uint8_t kItalic = 2;        ///< Slanted by us.
    static constexpr std::uint8_t kAliased = 4;       ///< Each pixel is on or off.
    static constexpr std::uint8_t kColored = 8;       ///< From a colour font: the text's colour does not apply.
    static constexpr std::uint8_t kTurnedRight = 16;  ///< A quarter turn about the pen, for {horiz}.
    static constexpr std::uint8_t kTurnedLeft = 32;   ///< The other way, for {vert}.

    std::uint32_t glyph = 0;
    std::uint32_t size_64ths = 0;     ///< The font's size, in 64ths of a canvas unit.
    std::uint32_t outline_64ths = 0;  ///< How far the shape is grown on every side.
    std::uint16_t face = 0;
    std::uint8_t flags = 0;
    FontHinting hinting = FontHinting::kAuto;

    bool operator==(const GlyphKey&) const = default;
};

/// A glyph's pixels, row by row from the top, with no padding. Empty for a space.
struct GlyphBitmap {
    int width = 0;
    int height = 0;
    /// From the pen, which is on the baseline, to the top left corner, in pixels. The y axis points down, so `top` is
    /// usually negative.
    int left = 0;
    int top = 0;
    bool rgba = false;  ///< Premultiplied RGBA8 if set, else one byte of coverage a pixel.
    std::vector<std::uint8_t> pixels;
};

}  // namespace emaki

template <>
struct std::hash<emaki::GlyphKey> {
    std::size_t operator()(const emaki::GlyphKey& key) const noexcept {
        const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(key);
        const std::uint64_t mixed = words[0] * 0x9E3779B97F4A7C15ULL ^ words[1] * 0xC2B2AE3D27D4EB4FULL;
        return mixed ^ (mixed >> 32);
    }
};
