#include "scene/scene_fixture.h"

namespace emaki {
namespace {

using Grid = SceneFixture;
using Side = SceneFixture;

/// Three children in four cells of 30 by 20.
Value two_by_two(Properties properties) {
    properties.insert(properties.end(), {{"cols", 2}, {"rows", 2}});
    return widget("grid", properties, {block(30, 5), block(5, 20), block(10, 10)});
}

TEST_F(Grid, EachCellIsAsLargeAsTheLargestChild) {
    EXPECT_EQ(show(two_by_two({})), (Boxes{{0, 0, 30, 5}, {30, 0, 5, 20}, {0, 20, 10, 10}}));
    EXPECT_EQ(shown().size(), (Vec2{60, 40}));
}

TEST_F(Grid, SpacingIsBetweenCellsAndMarginAroundThem) {
    EXPECT_EQ(show(two_by_two({{"spacing", 2}, {"yspacing", 7}, {"margin", pair_of(100, 200)}})),
              (Boxes{{100, 200, 30, 5}, {132, 200, 5, 20}, {100, 227, 10, 10}}));
    EXPECT_EQ(shown().size(), (Vec2{262, 447}));
}

TEST_F(Grid, TransposedItFillsColumnsFirst) {
    EXPECT_EQ(show(two_by_two({{"transpose", true}})), (Boxes{{0, 0, 30, 5}, {0, 20, 5, 20}, {30, 0, 10, 10}}));
}

TEST_F(Grid, ItCanFillFromTheFarCorner) {
    EXPECT_EQ(show(two_by_two({{"right_to_left", true}, {"bottom_to_top", true}})),
              (Boxes{{30, 20, 30, 5}, {0, 20, 5, 20}, {30, 0, 10, 10}}));
}

TEST_F(Grid, FillDividesTheRoomAmongTheCells) {
    EXPECT_EQ(show(widget("grid", {{"cols", 2}, {"rows", 1}, {"xfill", true}, {"spacing", 20}},
                          {filler({{"ysize", 40}}), block(10, 10, {{"align", pair_of(1.0, 0.5)}})})),
              (Boxes{{0, 0, 390, 40}, {790, 15, 10, 10}}));
}

TEST_F(Grid, MoreChildrenThanCellsAreRefused) {
    EXPECT_THAT(problem_of([&] {
                    show(widget("grid", {{"cols", 1}, {"rows", 2}}, Values(3, filler())));
                }),
                HasSubstr("1 by 2 has 3 children"));
}

TEST_F(Side, ItFitsItsCentrePlusItsEdges) {
    EXPECT_EQ(show(widget("side", {{"places", "c l t br"}}, {block(100, 50), block(10, 5), block(5, 20), block(7, 8)})),
              (Boxes{{10, 20, 100, 50}, {0, 20, 10, 5}, {10, 0, 5, 20}, {110, 70, 7, 8}}));
    EXPECT_EQ(shown().size(), (Vec2{117, 78}));
}

TEST_F(Side, AnEdgeIsOfferedTheCentresLength) {
    EXPECT_EQ(
        show(widget("side", {{"places", "r b c"}}, {filler({{"xsize", 10}}), filler({{"ysize", 20}}), block(100, 50)})),
        (Boxes{{100, 0, 10, 50}, {0, 50, 100, 20}, {0, 0, 100, 50}}));
}

TEST_F(Side, TheCentreGetsWhatTheEdgesLeaveAndSpacingIsOnlyBesideAnEdge) {
    EXPECT_EQ(show(widget("side", {{"places", "c r"}, {"spacing", 5}}, {filler(), filler({{"xsize", 10}})})),
              (Boxes{{0, 0, 785, 600}, {790, 0, 10, 600}}));
}

TEST_F(Side, BadPlacesAreRefused) {
    EXPECT_THAT(problem_of([&] {
                    show(widget("side", {{"places", "c x"}}, Values(2, filler())));
                }),
                HasSubstr("no place 'x'"));
    EXPECT_THAT(problem_of([&] {
                    show(widget("side", {{"places", "c"}}, Values(2, filler())));
                }),
                HasSubstr("has 2 children"));
}

}  // namespace
}  // namespace emaki
