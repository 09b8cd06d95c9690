#include "scene/scene_fixture.h"

namespace emaki {
namespace {

using Box = SceneFixture;

Values three_blocks() { return {block(10, 30), block(20, 10), block(30, 20)}; }

TEST_F(Box, AnHboxFitsItsChildrenWithSpacingBetweenThem) {
    EXPECT_EQ(show(widget("hbox", {{"spacing", 5}}, three_blocks())),
              (Boxes{{0, 0, 10, 30}, {15, 0, 20, 10}, {40, 0, 30, 20}}));
    EXPECT_EQ(shown().size(), (Vec2{70, 30}));
}

TEST_F(Box, AVboxRunsDownwards) {
    EXPECT_EQ(show(widget("vbox", {{"spacing", 5}}, three_blocks())),
              (Boxes{{0, 0, 10, 30}, {0, 35, 20, 10}, {0, 50, 30, 20}}));
    EXPECT_EQ(shown().size(), (Vec2{30, 70}));
}

TEST_F(Box, AnEmptyOneTakesNoRoom) {
    show(widget("vbox", {{"spacing", 5}}));
    EXPECT_EQ(shown().size(), (Vec2{0, 0}));
}

TEST_F(Box, FirstSpacingIsOnlyBetweenTheFirstTwo) {
    EXPECT_EQ(show(widget("hbox", {{"spacing", 5}, {"first_spacing", 50}}, three_blocks())),
              (Boxes{{0, 0, 10, 30}, {60, 0, 20, 10}, {85, 0, 30, 20}}));
}

TEST_F(Box, ReversedItFillsFromTheRight) {
    EXPECT_EQ(show(widget("hbox", {{"box_reverse", true}, {"spacing", 5}, {"first_spacing", 50}}, three_blocks())),
              (Boxes{{105, 0, 10, 30}, {35, 0, 20, 10}, {0, 0, 30, 20}}));
}

TEST_F(Box, OrderReverseChangesOnlyWhatIsOnTop) {
    EXPECT_EQ(show(widget("hbox", {{"order_reverse", true}}, three_blocks())),
              (Boxes{{30, 0, 30, 20}, {10, 0, 20, 10}, {0, 0, 10, 30}}));
}

TEST_F(Box, BoxLayoutWinsOverTheStatement) {
    EXPECT_EQ(show(widget("hbox", {{"box_layout", "vertical"}}, {block(10, 10), block(10, 10)})),
              (Boxes{{0, 0, 10, 10}, {0, 10, 10, 10}}));
}

TEST_F(Box, AChildIsAlignedAcrossTheLine) {
    EXPECT_EQ(show(widget("vbox", {}, {block(100, 10), block(20, 10, {{"xalign", 0.5}})})),
              (Boxes{{0, 0, 100, 10}, {40, 10, 20, 10}}));
}

TEST_F(Box, AChildIsOfferedWhatTheEarlierOnesHaveLeft) {
    EXPECT_EQ(show(widget("hbox", {{"spacing", 10}}, {block(100, 10), filler({{"ysize", 10}})})),
              (Boxes{{0, 0, 100, 10}, {110, 0, 690, 10}}));
}

TEST_F(Box, ChildrenShareTheSpareRoomOfASizedBox) {
    // 60 is spare, so each cell grows by 20.
    EXPECT_EQ(show(widget("hbox", {{"xsize", 120}}, three_blocks())),
              (Boxes{{0, 0, 10, 30}, {30, 0, 20, 10}, {70, 0, 30, 20}}));
}

TEST_F(Box, FillTakesAllTheRoom) {
    EXPECT_EQ(show(widget("hbox", {{"xfill", true}}, {block(100, 10), block(100, 10, {{"xalign", 1.0}})})),
              (Boxes{{0, 0, 100, 10}, {700, 0, 100, 10}}));
    EXPECT_EQ(shown().size(), (Vec2{800, 10}));
}

TEST_F(Box, BoxAlignMovesTheLineAsOne) {
    EXPECT_EQ(show(widget("hbox", {{"xsize", 120}, {"box_align", 0.5}}, three_blocks())),
              (Boxes{{30, 0, 10, 30}, {40, 0, 20, 10}, {60, 0, 30, 20}}));
}

TEST_F(Box, JustifiedChildrenReachBothEnds) {
    EXPECT_EQ(show(widget("hbox", {{"xsize", 120}, {"box_justify", "all"}}, three_blocks())),
              (Boxes{{0, 0, 10, 30}, {40, 0, 20, 10}, {90, 0, 30, 20}}));
}

TEST_F(Box, ItWrapsBelowTheTallestChildOfAFullLine) {
    EXPECT_EQ(show(widget("hbox", {{"xmaximum", 50}, {"box_wrap", true}, {"box_wrap_spacing", 4}}, three_blocks())),
              (Boxes{{0, 0, 10, 30}, {10, 0, 20, 10}, {0, 34, 30, 20}}));
    EXPECT_EQ(shown().size(), (Vec2{30, 54}));
}

TEST_F(Box, AKeyGetsNoSpacingButANullDoes) {
    EXPECT_EQ(show(widget("hbox", {{"spacing", 5}}, {block(10, 10), widget("key"), block(10, 10)})),
              (Boxes{{0, 0, 10, 10}, {15, 0, 10, 10}}));
    EXPECT_EQ(show(widget("hbox", {{"spacing", 5}}, {block(10, 10), widget("null", {{"width", 7}}), block(10, 10)})),
              (Boxes{{0, 0, 10, 10}, {27, 0, 10, 10}}));
}

TEST_F(Box, AChildThatGrowsMovesThoseAfterIt) {
    show(widget("vbox", {}, {widget("hbox", {}, {block(10, 10)}), block(10, 10)}));
    EXPECT_EQ(show(widget("vbox", {}, {widget("hbox", {}, {block(10, 40)}), block(10, 10)})),
              (Boxes{{0, 0, 10, 40}, {0, 40, 10, 10}}));
}

TEST_F(Box, AFixedFillsItsRoomUnlessItIsToldToFit) {
    const Values children{block(10, 30), block(20, 10, {{"xpos", 50}})};
    show(widget("fixed", {}, children));
    EXPECT_EQ(shown().size(), kCanvas);
    show(widget("fixed", {{"xfit", true}}, children));
    EXPECT_EQ(shown().size(), (Vec2{70, 600}));
}

TEST_F(Box, FitFirstGivesTheOthersTheFirstChildsSize) {
    EXPECT_EQ(show(widget("fixed", {{"fit_first", true}}, {block(60, 30), filler()})),
              (Boxes{{0, 0, 60, 30}, {0, 0, 60, 30}}));
    EXPECT_EQ(show(widget("fixed", {{"fit_first", "width"}}, {block(60, 30), filler()})),
              (Boxes{{0, 0, 60, 30}, {0, 0, 60, 600}}));
}

}  // namespace
}  // namespace emaki
