#include <gtest/gtest.h>

#include "base/color.h"
#include "base/geometry.h"
#include "base/log.h"
#include "base/nearest_name.h"

namespace emaki {
namespace {

TEST(Color, ReadsAllFourLengths) {
    EXPECT_EQ(parse_color("#f80"), (Color{255, 136, 0, 255}));
    EXPECT_EQ(parse_color("#F808"), (Color{255, 136, 0, 136}));
    EXPECT_EQ(parse_color("12ab3C"), (Color{0x12, 0xAB, 0x3C, 255}));
    EXPECT_EQ(parse_color("#12ab3c00"), (Color{0x12, 0xAB, 0x3C, 0}));
}

TEST(Color, RefusesOtherText) {
    for (const char* text : {"", "#", "#12", "#12345", "#1234567", "#1234567890", "red", "#-1-1-1", "#12 456"}) {
        EXPECT_EQ(parse_color(text), std::nullopt) << text;
    }
}

TEST(ColorMatrix, AppliesTheInnerMatrixFirst) {
    const ColorMatrix halve_red{0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    const ColorMatrix swap_red_and_green{0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    EXPECT_EQ(multiply(swap_red_and_green, halve_red), (ColorMatrix{0, 1, 0, 0, 0.5, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}));
}

TEST(Rect, HoldsItsTopLeftEdgesButNotTheOthers) {
    const Rect box{10, 20, 30, 40};

    EXPECT_TRUE(box.contains({10, 20}));
    EXPECT_FALSE(box.contains({40, 30}));
    EXPECT_FALSE(box.contains({20, 60}));
}

TEST(Rect, IntersectsToTheSharedPartOrNothing) {
    EXPECT_EQ((Rect{0, 0, 10, 10}.intersection({6, -2, 10, 5})), (Rect{6, 0, 4, 3}));
    EXPECT_TRUE((Rect{0, 0, 10, 10}.intersection({20, 20, 5, 5}).empty()));
}

TEST(Affine, TurnsClockwiseAndExactlyByQuarters) {
    EXPECT_EQ(Affine::rotation(90).apply({1, 0}), (Vec2{0, 1}));
    EXPECT_EQ(Affine::rotation(-540).apply({3, 4}), (Vec2{-3, -4}));
    EXPECT_FLOAT_EQ(Affine::rotation(30).apply({2, 0}).y, 1);
}

TEST(Affine, AppliesTheInnerMapFirst) {
    const Affine scale = Affine::scaling({2, 3});

    EXPECT_EQ((scale * Affine::translation({1, 1})).apply({1, 0}), (Vec2{4, 3}));
    EXPECT_EQ(scale.moved({1, 1}), scale * Affine::translation({1, 1}));
}

TEST(Affine, InvertsUnlessItFlattens) {
    const Affine map = Affine::translation({5, 7}) * Affine::rotation(90) * Affine::scaling({2, 4});

    EXPECT_EQ(map.inverse().value_or(Affine{}).apply(map.apply({3, 9})), (Vec2{3, 9}));
    EXPECT_EQ(Affine::scaling({0, 1}).inverse(), std::nullopt);
}

TEST(Affine, BoundsATurnedBox) { EXPECT_EQ(Affine::rotation(90).bounds({0, 0, 4, 2}), (Rect{-2, 0, 2, 4})); }

TEST(Log, GivesEachWarningOnce) {
    std::string given;
    Log log([&](const Diagnostic& warning) { given += warning.message; });

    for (const char* message : {"a", "b", "a"}) log.warn(message);

    EXPECT_EQ(given, "ab");
}

TEST(NearestName, SuggestsTheClosestName) {
    EXPECT_EQ(suggestion("strat", {"stop", "start", "restart"}), " Did you mean 'start'?");
}

TEST(NearestName, BreaksATieAlphabetically) { EXPECT_EQ(suggestion("pos", {"ypos", "xpos"}), " Did you mean 'xpos'?"); }

TEST(NearestName, SuggestsNothingThatIsFar) {
    EXPECT_EQ(suggestion("banana", {"start", "ending"}), "");
    EXPECT_EQ(suggestion("start", {}), "");
}

}  // namespace
}  // namespace emaki
