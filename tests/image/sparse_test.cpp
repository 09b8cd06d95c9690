#include "image/sparse.h"

#include <cstring>

#include "image/image_fixture.h"
#include "platform/memory.h"

namespace emaki {
namespace {

using Sparse = ImageTest;

constexpr PixelSize kCanvas{1201, 903};

Surface layer_with(const Surface& part, int x, int y) {
    Surface layer = Surface::filled(kCanvas, 0);
    for (int row = 0; row < part.height; ++row) std::copy_n(part.row(row), part.width, layer.row(y + row) + x);
    return layer;
}

TEST_F(Sparse, ThePaintedBoxIsTheSmallest) {
    const Surface layer = layer_with(Surface::filled({30, 20}, kRed), 7, 500);
    EXPECT_EQ(painted_box(layer, {0, 0, 1201, 903}), (PixelRect{7, 500, 30, 20}));
    EXPECT_EQ(painted_box(layer, {20, 510, 100, 100}), (PixelRect{20, 510, 17, 10}));
    EXPECT_EQ(painted_box(layer, {37, 0, 100, 903}).width, 0);
}

TEST_F(Sparse, ALayerCostsWhatIsPaintedInIt) {
    const Surface layer = layer_with(Surface::filled({30, 20}, kRed), 7, 500);
    EXPECT_EQ(difference(get(add("eyes.png", layer)), layer), 0);
    EXPECT_LE(cache_.stats().surface_bytes, sparse_pages_cost(layer.bytes(), 20 * 2 * 4096));
}

TEST_F(Sparse, AWhollyTransparentLayerKeepsItsSize) {
    const std::string file = add("nothing.png", Surface::filled(kCanvas, 0));
    EXPECT_EQ(difference(get(file), Surface::filled(kCanvas, 0)), 0);
    EXPECT_EQ(difference(get(reduced_key(file)), Surface::filled({601, 452}, 0)), 0);
}

TEST_F(Sparse, OperationsGiveWhatTheyGiveForAWholePicture) {
    const std::string back = add("back.png", noise(kCanvas, random_));
    const auto operations = [&](const std::string& key) {
        return std::vector{reduced_key(key), reduced_key(reduced_key(key)), op("flip", key, "1|1"),
                           reduced_key(op("crop", key, "(3 5 1190 890)")),
                           op("composite", back, operand_text(key) + "|(1201 903 0 0 -3 4)")};
    };
    for (const auto& [x, y] : {std::pair{0, 0}, {1001, 301}, {1201 - 51, 903 - 33}}) {
        const Surface layer = layer_with(noise({51, 33}, random_), x, y);
        const std::string file = add("layer" + std::to_string(x) + ".png", layer);
        // What an operation makes is never sparse.
        const std::vector expected = operations(op("flip", op("flip", file, "1|0"), "1|0"));
        const std::vector found = operations(file);
        for (std::size_t at = 0; at < found.size(); ++at)
            EXPECT_EQ(difference(get(found[at]), get(expected[at])), 0) << found[at];
    }
}

TEST(PixelMemory, StartsAtACacheLine) {
    for (std::size_t bytes = 1; bytes < 1 << 20; bytes = bytes * 3 + 1) {
        void* memory = allocate_pixel_memory(bytes);
        EXPECT_EQ(reinterpret_cast<std::uintptr_t>(memory) % 64, 0U);
        std::memset(memory, 0xFF, bytes);
        free_pixel_memory(memory, bytes);
    }
}

}  // namespace
}  // namespace emaki
