#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace emaki {

/// As authors write it: not premultiplied.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    bool operator==(const Color&) const = default;
};

/// Reads "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa". The "#" may be left out.
std::optional<Color> parse_color(std::string_view text);

/// A 4x4 matrix, row by row, that multiplies a premultiplied (r, g, b, a) column.
using ColorMatrix = std::array<float, 16>;

/// `inner` is applied first.
ColorMatrix multiply(const ColorMatrix& outer, const ColorMatrix& inner);

}  // namespace emaki
