#include "scene/scene_fixture.h"

namespace emaki {
namespace {

using Placing = SceneFixture;

TEST_F(Placing, WhatSaysNothingStandsAtTheTopLeft) { EXPECT_EQ(show(block(40, 20)), (Boxes{{0, 0, 40, 20}})); }

TEST_F(Placing, AnIntIsPixelsAndAFloatAShareOfTheRoom) {
    EXPECT_EQ(show(block(40, 20, {{"xpos", 1}, {"ypos", 0.5}})), (Boxes{{1, 300, 40, 20}}));
}

TEST_F(Placing, AnAnchorIsAShareOfItsOwnSize) {
    EXPECT_EQ(show(block(40, 20, {{"pos", pair_of(100, 100)}, {"anchor", pair_of(0.5, 5)}})),
              (Boxes{{80, 95, 40, 20}}));
}

TEST_F(Placing, AlignSetsPositionAndAnchor) {
    EXPECT_EQ(show(block(40, 20, {{"align", pair_of(1.0, 0.5)}})), (Boxes{{760, 290, 40, 20}}));
}

TEST_F(Placing, AnOffsetIsAddedToACentredPlace) {
    EXPECT_EQ(show(block(40, 20, {{"xycenter", pair_of(200, 0.5)}, {"offset", pair_of(3, -4)}})),
              (Boxes{{183, 286, 40, 20}}));
}

TEST_F(Placing, APositionMayHavePixelsAndAShare) {
    EXPECT_EQ(show(block(40, 20, {{"xpos", Position{-10, 0.25}}})), (Boxes{{190, 0, 40, 20}}));
}

TEST_F(Placing, OnlySubpixelStandsBetweenPixels) {
    EXPECT_EQ(show(block(41, 20, {{"xalign", 0.5}})), (Boxes{{379, 0, 41, 20}}));
    EXPECT_EQ(show(block(41, 20, {{"xalign", 0.5}, {"subpixel", true}})), (Boxes{{379.5, 0, 41, 20}}));
}

TEST_F(Placing, AShareThatIsWholeOnPaperDoesNotLoseAPixel) {
    // As doubles, 0.57 times 800 is just under 456.
    EXPECT_EQ(show(block(40, 20, {{"xpos", 0.57}})), (Boxes{{456, 0, 40, 20}}));
}

TEST_F(Placing, SharesReferToTheParent) {
    EXPECT_EQ(show(widget("fixed", {{"area", Values{100, 50, 200, 100}}},
                          {filler({{"xsize", 0.5}, {"ysize", 0.25}, {"align", pair_of(1.0, 1.0)}})})),
              (Boxes{{200, 125, 100, 25}}));
}

TEST_F(Placing, AMaximumCutsTheRoomAndAMinimumWidensIt) {
    EXPECT_EQ(show(filler({{"maximum", pair_of(100, 5000)}})), (Boxes{{0, 0, 100, 600}}));
    EXPECT_EQ(show(widget("fixed", {{"xysize", pair_of(50, 50)}}, {filler({{"xminimum", 70}})})),
              (Boxes{{0, 0, 70, 50}}));
}

TEST_F(Placing, ATransformOverridesOnlyWhatItSetsAndOffsetsAddUp) {
    const Value child = block(40, 20, {{"pos", pair_of(10, 30)}, {"xoffset", 1}});
    EXPECT_EQ(show(widget("transform", {{"xpos", 100}, {"xoffset", 2}}, {child})), (Boxes{{103, 30, 40, 20}}));
}

TEST_F(Placing, AZoomedChildIsAlignedByItsNewSize) {
    EXPECT_EQ(show(widget("transform", {{"zoom", 2}, {"align", pair_of(1.0, 1.0)}}, {block(40, 20)})),
              (Boxes{{720, 560, 80, 40}}));
}

TEST_F(Placing, ClippingCutsWhatReachesOutOfTheBox) {
    const Value child = block(40, 20, {{"xpos", 30}});
    EXPECT_EQ(show(widget("fixed", {{"xysize", pair_of(50, 50)}}, {child})), (Boxes{{30, 0, 40, 20}}));
    EXPECT_EQ(show(widget("fixed", {{"xysize", pair_of(50, 50)}, {"clipping", true}}, {child})),
              (Boxes{{30, 0, 20, 20}}));
}

TEST_F(Placing, AValueOfTheWrongTypeIsRefused) {
    EXPECT_THAT(problem_of([] { filler({{"xpos", "far"}}); }), HasSubstr("'xpos' takes a number"));
    EXPECT_THAT(problem_of([] { filler({{"align", 0.5}}); }), HasSubstr("'align' takes a tuple"));
}

}  // namespace
}  // namespace emaki
