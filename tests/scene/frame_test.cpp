#include "scene/scene_fixture.h"

namespace emaki {
namespace {

using Frame = SceneFixture;

/// Its background is drawn first.
Value frame_of(Properties properties, Values children) {
    properties.emplace_back("background", "#000");
    return widget("frame", properties, std::move(children));
}

TEST_F(Frame, PaddingIsInsideTheBackgroundAndMarginOutside) {
    EXPECT_EQ(show(frame_of({{"padding", Values{1, 2, 3, 4}}, {"margin", pair_of(10, 20)}}, {block(50, 30)})),
              (Boxes{{10, 20, 54, 36}, {11, 22, 50, 30}}));
    EXPECT_EQ(shown().size(), (Vec2{74, 76}));
}

TEST_F(Frame, TheChildIsOfferedWhatPaddingAndMarginLeave) {
    EXPECT_EQ(show(frame_of({{"xpadding", 10}, {"ymargin", 50}}, {filler()})),
              (Boxes{{0, 50, 800, 500}, {10, 50, 780, 500}}));
}

TEST_F(Frame, TheChildIsPlacedInsideThePaddingOfALargerFrame) {
    EXPECT_EQ(show(frame_of({{"minimum", pair_of(200, 100)}, {"padding", pair_of(10, 10)}},
                            {block(50, 30, {{"align", pair_of(1.0, 0.5)}})})),
              (Boxes{{0, 0, 200, 100}, {140, 35, 50, 30}}));
}

TEST_F(Frame, ItStaysWithinItsMaximumThoughItsChildDoesNot) {
    EXPECT_EQ(show(frame_of({{"xmaximum", 40}}, {block(50, 30)})), (Boxes{{0, 0, 40, 30}, {0, 0, 50, 30}}));
}

TEST_F(Frame, FillTakesAllOfOneAxis) {
    EXPECT_EQ(show(frame_of({{"xfill", true}}, {block(50, 30)})), (Boxes{{0, 0, 800, 30}, {0, 0, 50, 30}}));
}

TEST_F(Frame, WithNoChildOrSeveralItFillsItsRoom) {
    EXPECT_EQ(show(frame_of({}, {})), (Boxes{{0, 0, 800, 600}}));
    EXPECT_EQ(show(frame_of({}, {block(50, 30), block(10, 10, {{"xalign", 1.0}})})),
              (Boxes{{0, 0, 800, 600}, {0, 0, 50, 30}, {790, 0, 10, 10}}));
}

TEST_F(Frame, TheForegroundCoversTheChild) {
    EXPECT_EQ(show(widget("frame", {{"foreground", "#000"}, {"xpadding", 5}}, {block(50, 30)})),
              (Boxes{{5, 0, 50, 30}, {0, 0, 60, 30}}));
}

TEST_F(Frame, ASizeGroupIsAsWideAsItsWidestFromTheFirstFrameOn) {
    const auto column = [](int width) {
        const auto member = [](int own) {
            return frame_of({{"size_group", "row"}}, {widget("null", {{"width", own}, {"height", 10}})});
        };
        return widget("vbox", {}, {member(20), member(width)});
    };
    EXPECT_EQ(show(column(90)), (Boxes{{0, 0, 90, 10}, {0, 10, 90, 10}}));
    EXPECT_EQ(show(column(5)), (Boxes{{0, 0, 20, 10}, {0, 10, 20, 10}}));
}

}  // namespace
}  // namespace emaki
