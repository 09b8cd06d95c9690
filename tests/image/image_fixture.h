#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <random>
#include <string>

#include "files/game_files.h"
#include "image/encode.h"
#include "image/op_string.h"
#include "image/surface_cache.h"
#include "support/temp_folder.h"

namespace emaki {

inline constexpr Pixel kWhite = 0xFFFFFFFF;
inline constexpr Pixel kBlack = 0xFF000000;
inline constexpr Pixel kRed = 0xFF0000FF;
inline constexpr Pixel kBlue = 0xFFFF0000;

inline int level_of(Pixel pixel, int channel) { return static_cast<int>(pixel >> 8 * channel & 255); }

/// The largest difference in any channel.
inline int difference(Pixel a, Pixel b) {
    int largest = 0;
    for (int c = 0; c < 4; ++c) largest = std::max(largest, std::abs(level_of(a, c) - level_of(b, c)));
    return largest;
}

inline int difference(const Surface& a, const Surface& b) {
    if (a.size() != b.size()) return 256;
    int largest = 0;
    for (int y = 0; y < a.height; ++y) {
        for (int x = 0; x < a.width; ++x) largest = std::max(largest, difference(a.at(x, y), b.at(x, y)));
    }
    return largest;
}

inline Surface noise(PixelSize size, std::mt19937& random, bool opaque = false) {
    Surface surface = Surface::allocate(size);
    surface.opaque = opaque;
    std::generate_n(surface.pixels, size.width * size.height, [&] {
        const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
        Color color{byte(), byte(), byte(), byte()};
        if (opaque || random() % 4 == 0) color.a = opaque || random() % 2 == 0 ? 255 : 0;
        return premultiplied(color);
    });
    return surface;
}

inline std::string op(const std::string& name, const std::string& operand, const std::string& rest) {
    return name + "|" + operand_text(operand) + "|" + rest;
}

/// An empty game, and a cache of its pictures.
class ImageTest : public testing::Test {
protected:
    explicit ImageTest(std::size_t budget_bytes = 128 << 20) : cache_(files_, workers_, budget_bytes) {}

    /// Returns `name`.
    std::string add(const std::string& name, const Surface& surface) {
        folder_.write(name, encode_png(surface));
        return name;
    }

    Surface get(const std::string& key) { return *cache_.resolve(key); }

    /// Empty if it resolves.
    std::string problem(const std::string& key) {
        try {
            cache_.resolve(key);
        } catch (const ImageError& error) {
            return error.what();
        }
        return {};
    }

    TempFolder folder_;
    GameFiles files_{folder_.path()};
    WorkerPool workers_{2};
    SurfaceCache cache_;
    std::mt19937 random_{7};
};

}  // namespace emaki
