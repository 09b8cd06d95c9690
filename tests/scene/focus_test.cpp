#include "scene/fake_function.h"
#include "scene/scene_fixture.h"

namespace emaki {
namespace {

using Outcome = Focus::Outcome;

/// 100 by 40. Its action is its name.
Value button(const char* name, int x, int y, Properties properties = {}, Values children = {}) {
    properties.insert(properties.end(), {{"action", name}, {"area", Values{x, y, 100, 40}}});
    return widget("button", properties, std::move(children));
}

/// Actions are strings, which are noted in `ran`. The action "return" ends the interaction.
class Focusing : public SceneFixture {
protected:
    Focusing() {
        ActionHooks& hooks = scene_hooks.actions;
        hooks.run_action = [this](const Value& action) {
            ran.emplace_back(action.text());
            return action.is_text("return") ? Value(true) : Value();
        };
        hooks.run_unhovered = [](const Value& /*action*/) {};
        hooks.is_sensitive = [](const Value& /*action*/) { return true; };
        hooks.button_state = [](const Value& /*action*/, const Value& sensitive, const Value& selected) {
            return (sensitive.is_none() || sensitive.truthy() ? 1 : 0) | (selected.truthy() ? 2 : 0);
        };
        stage.keymap.bind("button_select", {"mouseup_1", "K_RETURN"});
        stage.keymap.bind("button_alternate", {"mouseup_3"});
        stage.keymap.bind("focus_left", {"K_LEFT"});
        stage.keymap.bind("focus_right", {"K_RIGHT"});
        stage.keymap.bind("focus_up", {"K_UP"});
        stage.keymap.bind("focus_down", {"K_DOWN"});
    }

    /// Empty if nothing has the focus.
    std::string focused() {
        const NodePtr& node = stage.focus.focused().node;
        return node ? std::string(node->get(Prop::action).text()) : "";
    }
    std::string focus_at(float x, float y) {
        point_at(x, y);
        return focused();
    }
    /// What has the focus after each key.
    std::vector<std::string> walk(std::initializer_list<SDL_Keycode> keys) {
        std::vector<std::string> stops;
        for (const SDL_Keycode key : keys) {
            press(key);
            stops.push_back(focused());
        }
        return stops;
    }

    std::vector<std::string> ran;
};

using Pointer = Focusing;
using Arrows = Focusing;
using Modal = Focusing;
using DefaultFocus = Focusing;

TEST_F(Pointer, ItFocusesWhatItIsOnUpToButNotIncludingTheFarEdge) {
    show(button("a", 100, 100));
    EXPECT_EQ(focus_at(100, 100), "a");
    EXPECT_EQ(focus_at(200, 120), "");
    EXPECT_EQ(focus_at(199, 139), "a");
    EXPECT_EQ(focus_at(150, 140), "");
}

TEST_F(Pointer, TheTopmostButtonThatIsSensitiveWins) {
    show_all({button("low", 0, 0), button("high", 50, 0), button("off", 0, 0, {{"sensitive", false}})});
    EXPECT_EQ(focus_at(70, 10), "high");
    EXPECT_EQ(focus_at(20, 10), "low");
}

TEST_F(Pointer, AClickRunsOnlyTheFocusedButton) {
    show_all({button("a", 0, 0), button("b", 50, 0, {{"alternate", "b's menu"}})});
    point_at(70, 10);
    EXPECT_EQ(mouse_up(), Outcome::kUsed);
    EXPECT_EQ(mouse_up(3), Outcome::kUsed);
    point_at(500, 500);
    EXPECT_EQ(mouse_up(), Outcome::kUnused);
    EXPECT_THAT(ran, ElementsAre("b", "b's menu"));
    EXPECT_FALSE(stage.finished());
}

TEST_F(Pointer, AnActionsResultEndsTheInteraction) {
    show(button("return", 0, 0));
    point_at(10, 10);
    mouse_up();
    EXPECT_EQ(stage.take_result(), Value(true));
}

TEST_F(Pointer, OneButtonIsLeftBeforeTheNextIsHovered) {
    show_all({button("a", 0, 0, {{"hovered", "in a"}, {"unhovered", "out of a"}}),
              button("b", 100, 0, {{"hovered", "in b"}})});
    point_at(10, 10);
    point_at(20, 10);
    point_at(110, 10);
    EXPECT_THAT(ran, ElementsAre("in a", "out of a", "in b"));
}

TEST_F(Pointer, TheFocusFollowsAButtonThatMovesUnderIt) {
    show(button("a", 300, 0));
    ASSERT_EQ(focus_at(10, 10), "");
    show(button("a", 0, 0));
    EXPECT_EQ(focused(), "a");
    show(button("a", 300, 0));
    EXPECT_EQ(focused(), "");
}

TEST_F(Pointer, ItGoesThroughTransforms) {
    show(widget("transform", {{"zoom", 2}, {"pos", pair_of(100, 100)}}, {button("a", 0, 0)}));
    EXPECT_EQ(focus_at(290, 170), "a");
    EXPECT_EQ(stage.focus.focused_box(), (Rect{100, 100, 200, 80}));
    EXPECT_EQ(focus_at(90, 30), "");
}

TEST_F(Pointer, WhatIsClippedAwayCannotBePointedAt) {
    show(widget("fixed", {{"xysize", pair_of(50, 50)}, {"clipping", true}}, {button("a", 0, 0)}));
    EXPECT_EQ(focus_at(40, 10), "a");
    EXPECT_EQ(focus_at(60, 10), "");
}

TEST_F(Pointer, AFocusMaskIsAskedInTheButtonsOwnUnits) {
    scene_hooks.focus.test_focus_mask = [](const Value& /*mask*/, double x, double /*y*/, double width,
                                           double /*height*/) { return x < width / 2; };
    show(button("a", 300, 0, {{"focus_mask", function_of([](double /*unused*/) { return Value(); })}}));
    EXPECT_EQ(focus_at(340, 10), "a");
    EXPECT_EQ(focus_at(360, 10), "");
}

TEST_F(Pointer, AButtonsChildrenShareItsState) {
    const Value child = block(5, 5, {{"hover_xoffset", 10}, {"selected_hover_xoffset", 20}});
    EXPECT_EQ(show(button("a", 0, 0, {}, {child})), (Boxes{{0, 0, 5, 5}}));
    point_at(50, 20);
    EXPECT_EQ(draw_frame(), (Boxes{{10, 0, 5, 5}}));
    EXPECT_EQ(show(button("a", 0, 0, {{"selected", true}}, {child})), (Boxes{{20, 0, 5, 5}}));
}

TEST_F(Arrows, TheyGoToTheNearestButtonInThatDirection) {
    show_all({button("a", 0, 0), button("b", 200, 0), button("c", 0, 100), button("d", 200, 100), button("e", 400, 0)});
    EXPECT_THAT(walk({SDLK_DOWN, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT, SDLK_UP}), ElementsAre("a", "b", "d", "c", "a"));
}

TEST_F(Arrows, TheyStayInTheRowThoughSomethingElseIsNearer) {
    show_all({button("a", 0, 0), button("below", 120, 80), button("far", 600, 0)});
    EXPECT_THAT(walk({SDLK_RIGHT, SDLK_RIGHT}), ElementsAre("a", "far"));
}

TEST_F(Arrows, AtAnEdgeTheFocusStaysAndTheKeyIsUnused) {
    show_all({button("a", 0, 0), button("b", 0, 100)});
    walk({SDLK_DOWN, SDLK_DOWN});
    EXPECT_EQ(press(SDLK_DOWN), Outcome::kUnused);
    EXPECT_EQ(press(SDLK_RIGHT), Outcome::kUnused);
    EXPECT_EQ(focused(), "b");
}

TEST_F(Arrows, TheyPassByWhatIsInsensitiveOrRefusesTheKeyboard) {
    show_all({button("a", 0, 0), button("off", 0, 50, {{"sensitive", false}}),
              button("mouse only", 0, 100, {{"keyboard_focus", false}}), button("d", 0, 150)});
    EXPECT_THAT(walk({SDLK_DOWN, SDLK_DOWN}), ElementsAre("a", "d"));
}

TEST_F(Arrows, InsetsSeparateButtonsThatOverlap) {
    const Properties narrow{{"keyboard_focus_insets", Values{40, 0, 40, 0}}};
    show_all({button("a", 0, 0), button("b", 30, 0)});
    EXPECT_THAT(walk({SDLK_RIGHT, SDLK_RIGHT}), ElementsAre("a", "a"));
    show_all({button("a", 0, 0, narrow), button("b", 30, 0, narrow)});
    EXPECT_THAT(walk({SDLK_RIGHT}), ElementsAre("b"));
}

TEST_F(Arrows, TheyStartFromThePointersButtonAndKeepTheFocusUntilItMoves) {
    show_all({button("a", 0, 0), button("b", 0, 100), button("c", 0, 200)});
    point_at(10, 110);
    EXPECT_THAT(walk({SDLK_DOWN, SDLK_RETURN}), ElementsAre("c", "c"));
    EXPECT_THAT(ran, ElementsAre("c"));
    EXPECT_EQ(focus_at(11, 110), "b");
}

TEST_F(Arrows, WithSelfVoicingUpAndDownGoRoundInTheOrderOfDrawing) {
    scene_hooks.focus.is_self_voicing = [] { return true; };
    show_all({button("a", 400, 0), button("b", 0, 0), button("c", 200, 0)});
    EXPECT_THAT(walk({SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_UP}), ElementsAre("a", "b", "c", "a", "c"));
}

TEST_F(Arrows, AKeyInsideAButtonWaitsForItsFocusButAKeysymDoesNot) {
    show(button("a", 0, 0, {{"keysym", "K_F1"}}, {widget("key", {{"keys", "K_F2"}, {"action", "inner"}})}));
    walk({SDLK_F2, SDLK_F1, SDLK_DOWN, SDLK_F2});
    EXPECT_THAT(ran, ElementsAre("a", "inner"));
}

TEST_F(Modal, AModalFrameKeepsThePointerFromWhatItCovers) {
    show_all({button("under", 0, 0), widget("frame", {{"modal", true}, {"area", Values{50, 0, 200, 200}}})});
    EXPECT_EQ(focus_at(70, 10), "");
    EXPECT_EQ(mouse_up(), Outcome::kBlocked);
    EXPECT_EQ(focus_at(20, 10), "under");
}

TEST_F(Modal, NoInputReachesWhatIsBelowOneThatCoversEverything) {
    show_all({button("under", 0, 0, {{"keysym", "K_F1"}}), widget("dismiss"), button("over", 0, 100)});
    EXPECT_EQ(focus_at(10, 10), "");
    EXPECT_EQ(press(SDLK_F1), Outcome::kBlocked);
    EXPECT_THAT(walk({SDLK_UP, SDLK_UP}), ElementsAre("over", "over"));
    EXPECT_THAT(ran, IsEmpty());
}

TEST_F(Modal, ItTakesTheKeyboardsFocusFromWhatItCovers) {
    show(button("under", 0, 0));
    ASSERT_THAT(walk({SDLK_DOWN}), ElementsAre("under"));
    show_all({button("under", 0, 0), widget("dismiss")});
    EXPECT_EQ(focused(), "");
}

TEST_F(Modal, OnlyAModalTimerWaitsBelowIt) {
    show_all({widget("timer", {{"seconds", 1}, {"action", "plain"}}),
              widget("timer", {{"seconds", 1}, {"action", "modal"}, {"modal", true}}), widget("dismiss")});
    EXPECT_EQ(stage.focus.next_alarm(/*paused=*/false), 1);
    clock.set(1);
    stage.focus.ring_alarms(/*paused=*/false);
    EXPECT_THAT(ran, ElementsAre("plain"));
}

TEST_F(DefaultFocus, TheHighestTakesItOnceTheKeyboardIsUsed) {
    show_all({button("a", 0, 0, {{"default_focus", 1}}), button("b", 0, 100, {{"default_focus", 2}}),
              button("off", 0, 200, {{"default_focus", 3}, {"sensitive", false}}),
              button("d", 0, 300, {{"default_focus", 1}})});
    EXPECT_EQ(focus_at(700, 500), "");
    EXPECT_THAT(walk({SDLK_SPACE}), ElementsAre("b"));
}

TEST_F(DefaultFocus, ItDoesNotTakeTheFocusBack) {
    const Values buttons{button("a", 0, 0, {{"default_focus", true}}), button("b", 0, 100)};
    show_all(buttons);
    walk({SDLK_SPACE, SDLK_DOWN});
    show_all(buttons);
    EXPECT_EQ(focused(), "b");
}

TEST_F(DefaultFocus, ItTakesOverFromAButtonThatBecomesInsensitive) {
    show_all({button("a", 0, 0, {{"default_focus", true}}), button("b", 0, 100)});
    ASSERT_THAT(walk({SDLK_SPACE, SDLK_DOWN}), ElementsAre("a", "b"));
    show_all({button("a", 0, 0, {{"default_focus", true}}), button("b", 0, 100, {{"sensitive", false}})});
    EXPECT_EQ(focused(), "a");
}

TEST_F(DefaultFocus, OneBelowAModalDoesNotCount) {
    show_all({button("under", 0, 0, {{"default_focus", 9}}), widget("dismiss"),
              button("over", 0, 100, {{"default_focus", 1}})});
    EXPECT_THAT(walk({SDLK_SPACE}), ElementsAre("over"));
}

TEST_F(DefaultFocus, TheGameMayAskForAnotherButton) {
    show_all({button("a", 0, 0), button("b", 0, 100, {{"default_focus", true}})});
    point_at(10, 110);
    stage.focus.ask_for(shown().shared_from_this());
    draw_frame();
    EXPECT_EQ(focused(), "a");
}

}  // namespace
}  // namespace emaki
