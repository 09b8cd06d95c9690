#include "scene/atl_fixture.h"

namespace emaki::atl {
namespace {

using Repeat = AtlFixture;
using Parallel = AtlFixture;
using Choice = AtlFixture;
using Time = AtlFixture;
using On = AtlFixture;
using AtlChild = AtlFixture;

AtlStep to_x(int x) { return set({{"xpos", x}}); }
AtlStep slide(double seconds, int x) { return linear(seconds, {{"xpos", x}}); }

TEST_F(Repeat, ItRunsTheBlockForEverWithoutDrift) {
    play({to_x(0), slide(1, 100), repeat()});
    EXPECT_THAT(xs_at({0.5, 1.25, 7.75, 1e6 + 0.5}), ElementsAre(50, 25, 75, 50));
}

TEST_F(Repeat, ACountIsOfAllTheRuns) {
    play({group({to_x(0), slide(1, 100), repeat(3)}), to_x(500)});
    EXPECT_THAT(xs_at({2.5, 3, 9}), ElementsAre(50, 500, 500));
}

TEST_F(Repeat, AnInnerCountStartsAgainWithEachOuterRun) {
    play({group({to_x(0), slide(1, 100), repeat(2)}), to_x(500), pause(1), repeat()});
    EXPECT_THAT(xs_at({2.5, 3.5, 4.5, 5.5}), ElementsAre(500, 50, 50, 500));
}

TEST_F(Repeat, ALoopThatTakesNoTimeRunsOnceAFrame) {
    play({to_x(7), repeat()});
    EXPECT_THAT(xs_at({1}), ElementsAre(7));
    EXPECT_EQ(wake_time, 1);
}

TEST_F(Parallel, BranchesRunTogetherAndTheLongestEndsIt) {
    play({parallel({{slide(1, 100)}, {linear(2, {{"ypos", 100}})}}), slide(1, 300)});
    EXPECT_EQ(corner_at(0.5), (Vec2{50, 25}));
    EXPECT_EQ(corner_at(1.5), (Vec2{100, 75}));
    EXPECT_EQ(corner_at(2.5), (Vec2{200, 100}));
}

TEST_F(Parallel, EachBranchRepeatsByItself) {
    play({parallel({{to_x(0), slide(1, 100), repeat()}, {set({{"ypos", 0}}), linear(4, {{"ypos", 80}}), repeat()}})});
    EXPECT_EQ(corner_at(6.5), (Vec2{50, 50}));
}

TEST_F(Choice, OneBranchIsKeptUntilItEnds) {
    play({choice({{1, {to_x(100), slide(1, 200)}}, {1, {to_x(300), slide(1, 400)}}}), pause(1), to_x(0)});
    EXPECT_THAT(xs_at({0, 0.25, 0.5, 0.75, 1.5, 2}),
                testing::AnyOf(ElementsAre(100, 125, 150, 175, 200, 0), ElementsAre(300, 325, 350, 375, 400, 0)));
}

TEST_F(Choice, EachRunChoosesAgainByWeight) {
    play({choice({{1, {to_x(0)}}, {0, {to_x(1)}}, {3, {to_x(2)}}}), pause(1), repeat()});
    int counts[3] = {};
    for (int run = 0; run < 1000; ++run) ++counts[static_cast<int>(box_at(run + 0.5).x)];
    // The dice are seeded, and 60 is more than four standard deviations.
    EXPECT_NEAR(counts[0], 250, 60);
    EXPECT_EQ(counts[1], 0);
}

TEST_F(Time, ItWaitsIfTheBlockIsEarly) {
    play({slide(1, 100), time(3), slide(1, 200)});
    EXPECT_THAT(xs_at({2}), ElementsAre(100));
    EXPECT_EQ(wake_time, 3);
    EXPECT_THAT(xs_at({3.5}), ElementsAre(150));
}

TEST_F(Time, ItCutsAMoveShortWhereThatStoodThen) {
    play({slide(4, 400), set({{"ypos", 99}}), time(1), slide(2, 0)});
    EXPECT_EQ(corner_at(2), (Vec2{50, 0}));
}

TEST_F(Time, ItEndsAnEndlessLoop) {
    play({group({to_x(0), slide(1, 100), repeat()}), time(2.5), pause(1), to_x(500)});
    EXPECT_THAT(xs_at({1.25, 3, 3.5}), ElementsAre(25, 50, 500));
}

TEST_F(Time, ItCountsFromTheStartOfItsOwnBlock) {
    play({pause(10), group({to_x(1), time(1), to_x(2), time(2), to_x(3)})});
    EXPECT_THAT(xs_at({9, 10.5, 11.5, 12}), ElementsAre(0, 1, 2, 3));
}

TEST_F(On, StartRunsAtOnceAndOthersFromTheirEvent) {
    play({on({{"start", {to_x(100)}}, {"hover", {slide(2, 300)}}})});
    EXPECT_THAT(xs_at({0, 5}), ElementsAre(100, 100));
    notify("hover");
    EXPECT_THAT(xs_at({6, 7}), ElementsAre(200, 300));
}

TEST_F(On, AnEventInterruptsTheHandlerThatIsRunning) {
    play({on({{"start", {slide(4, 400)}}, {"idle", {slide(1, 0)}}})});
    box_at(1);
    notify("idle");
    EXPECT_THAT(xs_at({1.5, 4}), ElementsAre(50, 0));
}

TEST_F(On, AnEventWithNoHandlerChangesNothing) {
    play({on({{"start", {slide(4, 400)}}})});
    box_at(1);
    notify("hide");
    EXPECT_FALSE(shown().busy());
    EXPECT_THAT(xs_at({2}), ElementsAre(200));
}

TEST_F(On, DefaultFollowsAHandlerThatEnds) {
    play({on({{"start", {slide(1, 100)}}, {"default", {slide(1, 300)}}})});
    EXPECT_THAT(xs_at({1.5, 5}), ElementsAre(200, 300));
    EXPECT_EQ(wake_time, kNever);
}

TEST_F(On, ItIsBusyUntilHideEndsAndNoDefaultFollows) {
    play({on({{"hide", {slide(2, 200)}}, {"default", {to_x(700)}}})});
    notify("hide");
    box_at(1.9);
    EXPECT_TRUE(shown().busy());
    EXPECT_THAT(xs_at({2}), ElementsAre(200));
    EXPECT_FALSE(shown().busy());
}

TEST_F(On, AHandlerMayRaiseAnEvent) {
    play({on({{"start", {pause(1), event("next"), to_x(700)}}, {"next", {slide(2, 200)}}})});
    EXPECT_THAT(xs_at({2}), ElementsAre(100));
}

TEST_F(On, HandlersThatRaiseEachOtherDoNotHang) {
    play({on({{"start", {to_x(5), event("again")}}, {"again", {event("start")}}})});
    EXPECT_THAT(xs_at({1}), ElementsAre(5));
}

TEST_F(On, AButtonAroundItRaisesItsStates) {
    scene_hooks.actions.button_state = [](const Value&, const Value&, const Value&) { return 1; };
    show(widget("button", {{"xysize", pair_of(300, 300)}},
                {animated({on({{"idle", {to_x(10)}}, {"hover", {slide(1, 110)}}})})}));
    EXPECT_THAT(xs_at({1}), ElementsAre(10));
    point_at(5, 5);
    EXPECT_THAT(xs_at({1.5}), ElementsAre(60));
}

TEST_F(AtlChild, ADisplayableReplacesTheChild) {
    play({pause(1), {AtlSwap{block(30, 40)}}});
    EXPECT_EQ(box_at(0.5), (Rect{0, 0, 10, 10}));
    EXPECT_EQ(box_at(1), (Rect{0, 0, 30, 40}));
}

TEST_F(AtlChild, AFunctionIsCalledWhenItAsksUntilItReturnsNone) {
    std::vector<double> times;
    scene_hooks.transforms.call_function = [&](const Value& /*function*/, const Value& /*node*/, double shown,
                                               double /*animated*/) {
        times.push_back(std::round(shown * 100) / 100);
        return times.size() < 3 ? Value(0.5) : Value();
    };
    play({pause(1), {AtlCall{"function"}}, slide(1, 100)});
    EXPECT_THAT(xs_at({1, 1.25, 1.6, 2.25, 2.75}), ElementsAre(0, 0, 0, 0, 50));
    EXPECT_THAT(times, ElementsAre(0, 0.6, 1.25));
}

}  // namespace
}  // namespace emaki::atl
