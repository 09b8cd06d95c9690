#include <cmath>
#include <numbers>

#include "image/image_fixture.h"
#include "image/op.h"

namespace emaki {
namespace {

using Ops = ImageTest;

constexpr const char* kIdentity = "(1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 1 0)";
constexpr const char* kDisc = "circle|(255 255 255 255)|41|41";

bool is_all(const Surface& surface, Pixel pixel) {
    return !surface.empty() && difference(surface, Surface::filled(surface.size(), pixel)) == 0;
}

std::string pair(const std::string& name, const std::string& first, const std::string& second) {
    return name + "|" + operand_text(first) + "|" + operand_text(second);
}

/// A white square with a red rim.
Surface framed(int side, int rim) {
    Surface surface = Surface::filled({side, side}, kRed);
    for (int y = rim; y < side - rim; ++y) std::fill_n(surface.row(y) + rim, side - 2 * rim, kWhite);
    return surface;
}

/// Black on the left and white on the right.
Surface edge(int width) {
    Surface surface = Surface::filled({width, 1}, kWhite);
    std::fill_n(surface.pixels, width / 2, kBlack);
    return surface;
}

TEST_F(Ops, AnEnlargedCropNeverShowsWhatWasCutAway) {
    EXPECT_TRUE(is_all(get(op("scale", op("crop", add("a.png", framed(8, 1)), "(1 1 6 6)"), "120|120")), kWhite));
}

TEST_F(Ops, NeutralArgumentsChangeNothing) {
    std::string unchanged_levels;
    for (int i = 0; i < 1024; ++i) unchanged_levels += (i == 0 ? "" : " ") + std::to_string(i % 256);
    const std::string white = add("white.png", Surface::filled({19, 7}, kWhite));
    for (const std::string& key : {white, add("noise.png", noise({19, 7}, random_))}) {
        for (const std::string& made :
             {op("scale", key, "19|7"), op("factor_scale", key, "1|1|1"), op("crop", key, "(0 0 19 7)"),
              op("composite", key, "(-1 -1 0 0)"), op("flip", op("flip", key, "1|1"), "1|1"), op("tile", key, "19|7"),
              op("rotozoom", key, "0|1"), op("rotozoom", op("rotozoom", key, "90|1"), "-90|1"),
              op("matrix_color", key, kIdentity), op("map", key, "(" + unchanged_levels + ")"), op("blur", key, "0|0"),
              op("motion_blur", key, "0|0"), op("scale_without_borders", key, "19|7|(2 2 2 2)"),
              pair("mask", key, white) + "|(0 0 255 0)", pair("bar", key, key) + "|0.4|0"}) {
            EXPECT_EQ(difference(get(made), get(key)), 0) << made;
        }
    }
}

TEST_F(Ops, WhiteStaysExactlyWhite) {
    const std::string white = add("white.png", Surface::filled({37, 23}, kWhite));
    for (const std::string& made :
         {op("scale", white, "100|9"), op("scale", white, "3|50"), op("blur", white, "3|1e9"), reduced_key(white),
          op("motion_blur", white, "300|30"), pair("alpha_mask", white, white), op("rotozoom", white, "270|1.7"),
          op("scale_without_borders", white, "5|90|(9 9 9 9)")}) {
        EXPECT_TRUE(is_all(get(made), kWhite)) << made;
    }
}

TEST_F(Ops, AWhiteDiscGetsNoDarkEdge) {
    const std::string disc = add("disc.png", get(kDisc));
    for (const std::string& made : {op("scale", disc, "97|13"), op("blur", disc, "2|2"), op("rotozoom", disc, "33|1.4"),
                                    op("rotozoom", disc, "10|0.3"), op("motion_blur", disc, "9|45")}) {
        const Surface result = get(made);
        int soft = 0;
        for (int y = 0; y < result.height; ++y) {
            for (int x = 0; x < result.width; ++x) {
                const Pixel alpha = result.at(x, y) >> 24;
                ASSERT_EQ(result.at(x, y), alpha * 0x01010101) << made;
                soft += alpha > 0 && alpha < 255;
            }
        }
        EXPECT_GT(soft, 10) << made;
    }
}

TEST_F(Ops, ACropIsTransparentOutsideItsPicture) {
    const Surface part = get(op("crop", add("a.png", framed(8, 1)), "(-2 6 5 4)"));
    EXPECT_FALSE(part.opaque);
    EXPECT_EQ(part.at(1, 0), 0U);
    EXPECT_EQ(part.at(2, 0), kRed);
    EXPECT_EQ(part.at(3, 0), kWhite);
    EXPECT_EQ(part.at(3, 2), 0U);
    EXPECT_TRUE(is_all(get(op("crop", "a.png", "(-1e18 1e18 3 3)")), 0));
}

TEST_F(Ops, ColorFactorsSaturate) {
    const std::string grey = "rect|(200 200 200 255)|3|3";
    EXPECT_TRUE(is_all(get(op("matrix_color", grey, "(9 0 0 0 0 0 -9 0 0 0 0 0 1e30 0 0 0 0 0 7 0)")), 0xFFFF00FF));
}

TEST_F(Ops, CompositeBlendsItsLayersInOrder) {
    const Surface made = get(pair("composite", "rect|(255 0 0 255)|3|1", "rect|(0 0 255 128)|2|9") + "|(5 1 0 0 2 -4)");
    EXPECT_EQ(std::vector(made.pixels, made.pixels + 5), (std::vector<Pixel>{kRed, kRed, 0xFF80007F, 0x80800000, 0}));
}

TEST_F(Ops, ShrinkingAveragesFineDetail) {
    Surface checkers = Surface::allocate({64, 64});
    for (int i = 0; i < 64 * 64; ++i) checkers.pixels[i] = (i / 64 + i) % 2 == 0 ? kWhite : kBlack;
    add("a.png", checkers);
    EXPECT_TRUE(is_all(get(op("scale", "a.png", "7|21")), 0xFF808080));
    EXPECT_TRUE(is_all(get(reduced_key("a.png")), 0xFF808080));
    EXPECT_EQ(get(reduced_key("rect|(0 0 0 9)|5|1")).size(), (PixelSize{3, 1}));
}

TEST_F(Ops, ScalingKeepsThePictureCentred) {
    add("a.png", edge(2));
    const Surface smooth = get(op("scale", "a.png", "4|1"));
    EXPECT_EQ(std::vector(smooth.pixels, smooth.pixels + 4),
              (std::vector<Pixel>{kBlack, 0xFF404040, 0xFFBFBFBF, kWhite}));
    EXPECT_EQ(difference(get(op("nearest_scale", "a.png", "8|1")), edge(8)), 0);
}

TEST_F(Ops, RotozoomTurnsCounterclockwise) {
    add("a.png", edge(2));
    const std::string wide = op("nearest_scale", "a.png", "64|40");
    for (const char* turn : {"90|1", "80|1"}) {
        const Surface made = get(op("rotozoom", wide, turn));
        EXPECT_EQ(made.at(made.width / 2, 10), kWhite);
        EXPECT_EQ(made.at(made.width / 2, made.height - 10), kBlack);
    }
    EXPECT_EQ(get(op("rotozoom", wide, "30|1")).size(), (PixelSize{76, 68}));
}

TEST_F(Ops, BlurSpreadsAnEdgeAsFarAsRenPyDoes) {
    const std::string across = add("a.png", edge(100));
    const Surface blurred = get(op("blur", across, "3|0"));
    EXPECT_NEAR(level_of(blurred.at(40, 0), 0), 16, 4);
    EXPECT_NEAR(level_of(blurred.at(46, 0), 0), 75, 4);
    EXPECT_NEAR(level_of(blurred.at(55, 0), 0), 203, 4);
    const std::string down = op("rotozoom", across, "90|1");
    EXPECT_EQ(difference(get(op("rotozoom", op("blur", down, "0|3"), "-90|1")), blurred), 0);
}

TEST_F(Ops, MotionBlurSmearsEvenlyAlongItsLine) {
    const Surface smeared = get(op("motion_blur", add("a.png", edge(100)), "16|0"));
    for (int x = 42; x < 57; ++x) EXPECT_NEAR(level_of(smeared.at(x + 1, 0), 0) - level_of(smeared.at(x, 0), 0), 16, 1);
    EXPECT_EQ(difference(get(op("motion_blur", "a.png", "16|90")), edge(100)), 0);
}

TEST_F(Ops, NineSlicesKeepTheirBorders) {
    EXPECT_EQ(
        difference(get(op("scale_without_borders", add("a.png", framed(8, 2)), "30|30|(2 2 2 2)")), framed(30, 2)), 0);
}

TEST_F(Ops, TilesRepeat) {
    const Surface one = get(add("a.png", noise({3, 2}, random_)));
    EXPECT_EQ(difference(get(op("tile", "a.png", "20|7")).view({15, 4, 3, 2}), one), 0);
}

TEST_F(Ops, ABarFillsFromTheLeftOrTheBottom) {
    const std::string both = pair("bar", "rect|(0 0 0 255)|4|4", "rect|(255 255 255 255)|4|4");
    EXPECT_TRUE(is_all(get(both + "|0.25|0").view({0, 0, 1, 4}), kWhite));
    EXPECT_TRUE(is_all(get(both + "|0.25|0").view({1, 0, 3, 4}), kBlack));
    EXPECT_TRUE(is_all(get(both + "|0.25|1").view({0, 3, 4, 1}), kWhite));
}

TEST_F(Ops, ShapesCoverTheirArea) {
    const auto area = [&](const std::string& key) {
        const Surface shape = get(key);
        double sum = 0;
        for (int i = 0; i < shape.width * shape.height; ++i) sum += level_of(shape.pixels[i], 3) / 255.0;
        return sum;
    };
    EXPECT_NEAR(area(kDisc), std::numbers::pi * 20.5 * 20.5, 0.5);
    EXPECT_NEAR(area("circle|(0 0 0 255)|1|30"), std::numbers::pi * 7.5, 0.5);
    EXPECT_NEAR(area("round_rect|(0 0 0 255)|40|20|6"), 800 - (4 - std::numbers::pi) * 36, 0.5);
}

TEST_F(Ops, RowsSharedBetweenThreadsGiveTheSamePixels) {
    const std::string small = add("a.png", noise({50, 40}, random_));
    const std::string large = op("tile", small, "2000|1200");
    const Surface whole = get(op("blur", large, "1|1"));
    EXPECT_EQ(difference(whole.view({1000, 1000, 50, 40}),
                         get(op("blur", op("tile", small, "150|120"), "1|1")).view({50, 40, 50, 40})),
              0);
}

TEST_F(Ops, RandomTreesHaveTheSizeAndOpacityThatTheyPromise) {
    const auto n = [&](int below) { return std::to_string(random_() % below); };
    const std::vector<std::string> leaves{add("a.png", noise({9, 14}, random_)),
                                          add("b.png", noise({21, 5}, random_, true))};
    for (int tree = 0; tree < 300; ++tree) {
        std::string key = leaves[tree % 2];
        for (int depth = 0; depth < 3; ++depth) {
            const std::string size = n(40) + "|" + n(40);
            const std::vector<std::string> choices{
                op("scale", key, size),
                op("nearest_scale", key, size),
                op("tile", key, size),
                op("blur", key, size),
                op("crop", key, "(" + n(5) + " " + n(5) + " " + n(12) + " " + n(12) + ")"),
                op("motion_blur", key, size),
                op("rotozoom", key, n(12) + "0|0." + n(99)),
                op("flip", key, n(2) + "|" + n(2)),
                reduced_key(key),
                op("scale_without_borders", key, size + "|(" + n(9) + " " + n(9) + " 3 0)"),
                pair("bar", key, key) + "|0.3|" + n(2),
                pair("composite", leaves[1], key) + "|(9 4 0 0 " + n(9) + " -1)"};
            key = choices[random_() % choices.size()];
        }
        const PixelSize promised = cache_.size_of(key);
        const Surface made = get(key);
        ASSERT_EQ(made.size(), promised) << key;
        for (int y = 0; y < made.height; ++y) {
            for (int x = 0; x < made.width; ++x) ASSERT_TRUE(!made.opaque || made.at(x, y) >= kBlack) << key;
        }
    }
}

TEST_F(Ops, WhatIsTooLargeOrMalformedIsRefusedByNameBeforeAnyDecoding) {
    add("a.png", framed(8, 1));
    std::string deep = "a.png";
    for (int i = 0; i < kMaxOpDepth; ++i) deep = op("flip", deep, "1|0");
    for (const std::string& key :
         {op("scale", "a.png", "16385|1"), op("tile", "a.png", "12000|12000"), op("rotozoom", "a.png", "5|1e300"),
          op("scale", "a.png", "-1|1"), op("scale", "a.png", "nan|1"), op("scale", "a.png", "1"),
          op("flip", deep, "1|0"), op("crop", "a.png", "((1 2 3 4)"), pair("alpha_mask", "a.png", kDisc)}) {
        EXPECT_NE(problem(key).find(key.substr(0, 60)), std::string::npos) << problem(key);
    }
    EXPECT_EQ(cache_.stats().decodes, 0U);
    EXPECT_EQ(problem(deep), "");
}

TEST(OpString, AnyTreeOverAnyFileNameParsesBackToItself) {
    const std::vector<std::string> pieces{"a", " ", "|", "(",  ")",      "\\", "'",
                                          "[", "?", "é", "絵", "crop|(", "1",  "data|("};
    std::mt19937 random(3);
    for (int tree = 0; tree < 2000; ++tree) {
        std::vector<std::string> keys;
        for (int i = 0; i < 2; ++i) {
            std::string name;
            for (auto left = 1 + random() % 6; left > 0; --left) name += pieces[random() % pieces.size()];
            keys.push_back(file_key(name));
            ASSERT_FALSE(is_op_string(keys.back()));
        }
        for (int depth = 0; depth < 4; ++depth) {
            const std::string key = pair("alpha_mask", keys[0], keys[1]);
            ASSERT_EQ(Op(key).operands(), keys) << key;
            keys[random() % 2] = key;
        }
    }
}

}  // namespace
}  // namespace emaki
