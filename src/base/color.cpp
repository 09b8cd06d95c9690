#include "base/color.h"

#include <charconv>

namespace emaki {

std::optional<Color> parse_color(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    const std::size_t digits = text.size() <= 4 ? 1 : 2;
    const std::size_t channels = text.size() / digits;
    if (text.size() % digits != 0 || channels < 3 || channels > 4) return std::nullopt;
    std::array<std::uint8_t, 4> levels{0, 0, 0, 255};
    for (std::size_t channel = 0; channel < channels; ++channel) {
        const char* first = text.data() + channel * digits;
        if (std::from_chars(first, first + digits, levels[channel], 16).ptr != first + digits) return std::nullopt;
        if (digits == 1) levels[channel] *= 0x11;
    }
    return Color{levels[0], levels[1], levels[2], levels[3]};
}

ColorMatrix multiply(const ColorMatrix& outer, const ColorMatrix& inner) {
    ColorMatrix product{};
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 4; ++column) {
            for (int k = 0; k < 4; ++k) product[row * 4 + column] += outer[row * 4 + k] * inner[k * 4 + column];
        }
    }
    return product;
}

}  // namespace emaki
