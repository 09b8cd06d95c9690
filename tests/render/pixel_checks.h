#pragma once

#include <gtest/gtest.h>

#include <bit>
#include <cstdlib>

#include "render/stage.h"

namespace emaki {

/// As stored: premultiplied.
inline Color color_at(const Surface& surface, int x, int y) { return std::bit_cast<Color>(surface.at(x, y)); }

inline bool within(Color a, Color b, int levels) {
    return std::abs(a.r - b.r) <= levels && std::abs(a.g - b.g) <= levels && std::abs(a.b - b.b) <= levels &&
           std::abs(a.a - b.a) <= levels;
}

inline std::string describe(Color c) { return fmt::format("({}, {}, {}, {})", c.r, c.g, c.b, c.a); }

/// `pattern` counts from the corner of `box`.
inline testing::AssertionResult shows(const Surface& surface, PixelRect box, const Pattern& pattern, int levels = 0) {
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) {
            const Color found = color_at(surface, box.x + x, box.y + y);
            if (within(found, pattern(x, y), levels)) continue;
            return testing::AssertionFailure() << fmt::format("pixel ({}, {}) is {}, not {}", box.x + x, box.y + y,
                                                              describe(found), describe(pattern(x, y)));
        }
    }
    return testing::AssertionSuccess();
}

inline testing::AssertionResult shows(const Surface& surface, PixelRect box, Color color, int levels = 0) {
    return shows(
        surface, box, [=](int, int) { return color; }, levels);
}

inline PixelRect all_of(const Surface& surface) { return {0, 0, surface.width, surface.height}; }

inline int count_pixels(const Surface& surface, const std::function<bool(Color)>& test) {
    int count = 0;
    for (int y = 0; y < surface.height; ++y) {
        for (int x = 0; x < surface.width; ++x) count += test(color_at(surface, x, y)) ? 1 : 0;
    }
    return count;
}

inline int count_pixels(const Surface& surface, Color color) {
    return count_pixels(surface, [=](Color found) { return found == color; });
}

inline Color grey(int level) {
    const auto byte = static_cast<std::uint8_t>(level);
    return {byte, byte, byte};
}

inline Color checkers(int x, int y) { return (x + y) % 2 == 0 ? kWhite : kBlue; }

}  // namespace emaki
