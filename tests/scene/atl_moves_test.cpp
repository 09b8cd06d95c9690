#include "scene/atl_fixture.h"
#include "scene/fake_function.h"

namespace emaki::atl {
namespace {

using Interpolation = AtlFixture;
using Spline = AtlFixture;
using Circle = AtlFixture;

/// `linear 1 xpos END knot ...`
AtlStep curve_to(int end, std::initializer_list<int> knots) {
    AtlMove move{"linear", 1, targets_of({{"xpos", end}})};
    for (const int knot : knots) move.knots.push_back(targets_of({{"xpos", knot}}));
    return {std::move(move)};
}

/// Four seconds about (300, 300), from the top of a circle whose radius is 100.
AtlSteps circling(int turn, double circles, Properties targets = {}) {
    targets.emplace_back("around", pair_of(300, 300));
    return {set({{"pos", pair_of(300, 200)}}), {AtlMove{"linear", 4, targets_of(targets), {}, turn, circles}}};
}

TEST_F(Interpolation, ALinearMoveIsEvenAndStopsAtItsTarget) {
    play({set({{"xpos", 100}}), linear(2, {{"xpos", 300}})});
    EXPECT_THAT(xs_at({0, 0.5, 1, 2, 9}), ElementsAre(100, 150, 200, 300, 300));
}

TEST_F(Interpolation, TimeCountsFromTheFirstFrame) {
    clock.set(50);
    play({linear(2, {{"xpos", 200}})});
    EXPECT_THAT(xs_at({50, 51}), ElementsAre(0, 100));
}

TEST_F(Interpolation, ALateFrameLandsWhereEveryFrameWouldHaveLed) {
    play({linear(1, {{"xpos", 100}}), pause(1), linear(1, {{"xpos", 300}})});
    EXPECT_THAT(xs_at({2.5}), ElementsAre(200));
}

TEST_F(Interpolation, AnUnsetPropertyStartsFromItsDefault) {
    play({linear(4, {{"alpha", 0}, {"zoom", 5}})});
    EXPECT_EQ(box_at(1), (Rect{0, 0, 20, 20}));
    EXPECT_NEAR(property_at(1, "alpha").number(), 0.75, 1e-6);
}

TEST_F(Interpolation, PixelsMoveSmoothlyToAShare) {
    play({set({{"xpos", 100}}), linear(4, {{"xpos", 0.5}})});
    EXPECT_THAT(xs_at({1, 2, 4}), ElementsAre(175, 250, 400));
}

TEST_F(Interpolation, AFlagChangesAtTheEnd) {
    play({set({{"nearest", false}}), linear(1, {{"nearest", true}})});
    EXPECT_EQ(property_at(0.9, "nearest"), Value(false));
    EXPECT_EQ(property_at(1, "nearest"), Value(true));
}

TEST_F(Interpolation, ATupleMovesItemByItem) {
    play({set({{"crop", Values{0, 0, 10, 2}}}), linear(2, {{"crop", Values{0, 0, 2, 10}}})});
    EXPECT_EQ(box_at(1), (Rect{0, 0, 6, 6}));
}

TEST_F(Interpolation, OrientationTurnsTheShorterWay) {
    play({set({{"orientation", Values{0, 0, 350}}}), linear(4, {{"orientation", Values{0, 0, 30}}})});
    EXPECT_NEAR(std::remainder(property_at(2, "orientation")[2].number(), 360), 10, 1e-3);
}

TEST_F(Interpolation, PythonMixesWhatTheSceneCannot) {
    scene_hooks.transforms.mix_objects = [](const Value& /*from*/, const Value& /*to*/, double t) { return Value(t); };
    const Value object = function_of([](double /*unused*/) { return Value(); });
    EXPECT_EQ(mix(scene_hooks.transforms, {}, object, 0.25), Value(0.25));
}

TEST_F(Interpolation, TheWarperShapesTheMove) {
    play({warped("easeout_quad", 2, {{"xpos", 400}}),
          warped(function_of([](double t) { return Value(t / 2); }), 2, {{"xpos", 0}})});
    EXPECT_THAT(xs_at({1, 3, 4}), ElementsAre(100, 300, 0));
}

TEST_F(Interpolation, FpsMovesInSteps) {
    play({set({{"fps", 2}}), linear(2, {{"xpos", 200}})});
    EXPECT_THAT(xs_at({0.4, 0.5, 0.9, 1.2}), ElementsAre(0, 50, 50, 100));
    EXPECT_DOUBLE_EQ(wake_time, 1.5);
}

TEST_F(Interpolation, FramesAreAskedForOnlyWhileSomethingMoves) {
    play({pause(2), linear(1, {{"xpos", 100}})});
    EXPECT_EQ(wake_time, 2);
    box_at(2.5);
    EXPECT_EQ(wake_time, 2.5);
    box_at(3);
    EXPECT_EQ(wake_time, kNever);
}

TEST_F(Interpolation, OtherAtlStartsAfreshFromWhereTheOldStood) {
    play({linear(2, {{"xpos", 200}})});
    box_at(1);
    play({linear(2, {{"xpos", 500}})});
    EXPECT_THAT(xs_at({1, 2, 3}), ElementsAre(100, 300, 500));
}

TEST_F(Spline, OneKnotIsTheControlPointOfAQuadraticCurve) {
    play({curve_to(160, {400})});
    // 2t(1 - t) 400 + t^2 160
    EXPECT_THAT(xs_at({0.25, 0.5, 1}), ElementsAre(160, 240, 160));
}

TEST_F(Spline, TwoKnotsAreThoseOfACubicCurve) {
    play({curve_to(64, {640, 128})});
    // 3t(1 - t)^2 640 + 3t^2(1 - t) 128 + t^3 64
    EXPECT_THAT(xs_at({0.25, 0.5, 1}), ElementsAre(289, 296, 64));
}

TEST_F(Spline, WithMoreThePathPassesThroughAllButTheFirstAndLast) {
    play({curve_to(100, {-160, 320, 480, 240, 700})});
    // Halfway along a piece, Catmull-Rom weighs its four points -1, 9, 9 and -1 sixteenths.
    EXPECT_THAT(xs_at({0, 0.125, 0.25, 0.5, 0.75, 1}), ElementsAre(0, 160, 320, 480, 240, 100));
}

TEST_F(Spline, APropertyWithNoKnotsMovesStraight) {
    play({{AtlMove{"linear", 1, targets_of({{"xpos", 0}, {"ypos", 100}}), {targets_of({{"xpos", 400}})}}}});
    EXPECT_EQ(corner_at(0.5), (Vec2{200, 50}));
}

TEST_F(Circle, ClockwiseGoesFromTheTopToTheRight) {
    play(circling(1, 1));
    EXPECT_EQ(corner_at(1), (Vec2{400, 300}));
    EXPECT_EQ(corner_at(2), (Vec2{300, 400}));
    EXPECT_EQ(corner_at(4), (Vec2{300, 200}));
}

TEST_F(Circle, CounterclockwiseTakesTheLongWayToATargetOnTheRight) {
    play(circling(-1, 0, {{"pos", pair_of(400, 300)}}));
    EXPECT_EQ(corner_at(4.0 / 3), (Vec2{200, 300}));
    EXPECT_EQ(corner_at(4), (Vec2{400, 300}));
}

}  // namespace
}  // namespace emaki::atl
