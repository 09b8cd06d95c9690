#include "scene/scene_fixture.h"

namespace emaki {
namespace {

/// An adjustment is its index in `adjustments`, and one step of it is 10 pixels.
class Viewport : public SceneFixture {
protected:
    struct Adjustment {
        double value = 0;
        int range = 0;
        int page = 0;
    };

    Viewport() {
        AdjustmentHooks& hooks = scene_hooks.adjustments;
        hooks.make_adjustment = [this] {
            adjustments.emplace_back();
            return Value(static_cast<int>(adjustments.size()) - 1);
        };
        hooks.fit_adjustment = [this](const Value& which, int range, int page, const Value& initial, double distance) {
            Adjustment& fitted = find(which);
            fitted = {std::clamp<double>(initial.number(fitted.value) + distance, 0, range), range, page};
            return Value(fitted.value);
        };
        hooks.drag_adjustment = [this](const Value& which, double value) {
            find(which).value = value;
            return Value();
        };
        hooks.step_adjustment = [this](const Value& which, double steps) {
            find(which).value += 10 * steps;
            return Value();
        };
        stage.keymap.bind("viewport_wheelup", {"mousedown_4"});
        stage.keymap.bind("viewport_wheeldown", {"mousedown_5"});
        stage.keymap.bind("viewport_drag_start", {"mousedown_1"});
        stage.keymap.bind("viewport_drag_end", {"mouseup_1"});
        stage.keymap.bind("viewport_pagedown", {"K_PAGEDOWN"});
    }

    Adjustment& find(const Value& which) { return adjustments.at(static_cast<std::size_t>(which.number())); }
    Vec2 offset() { return shown().scroll_offset().value_or(Vec2{-1, -1}); }

    /// 100 by 100, onto a column of 150 by 300.
    Boxes show_viewport(Properties properties) {
        properties.emplace_back("xysize", pair_of(100, 100));
        return show(widget("viewport", properties, {widget("vbox", {}, {block(150, 200), block(20, 100)})}));
    }

    std::vector<Adjustment> adjustments;
};

TEST_F(Viewport, ItClipsItsChildAndTellsTheAdjustmentsWhatIsLeft) {
    EXPECT_EQ(show_viewport({}), (Boxes{{0, 0, 100, 100}}));
    ASSERT_EQ(adjustments.size(), 2);
    EXPECT_EQ(adjustments[0].range, 50);
    EXPECT_EQ(adjustments[1].range, 200);
    EXPECT_EQ(adjustments[1].page, 100);
}

TEST_F(Viewport, AnInitialShareIsOfTheRangeAndCountsOnlyOnce) {
    EXPECT_EQ(show_viewport({{"xinitial", 5}, {"yinitial", 0.75}}), (Boxes{{0, 0, 100, 50}, {0, 50, 15, 50}}));
    adjustments[1].value = 30;
    show_viewport({{"xinitial", 5}, {"yinitial", 0.75}});
    EXPECT_EQ(offset(), (Vec2{5, 30}));
}

TEST_F(Viewport, ChildSizeIsWhatTheChildIsOffered) {
    show(widget("viewport", {{"xysize", pair_of(100, 100)}, {"child_size", pair_of(400, {})}}, {filler()}));
    EXPECT_EQ(adjustments[0].range, 300);
    EXPECT_EQ(adjustments[1].range, 0);
}

TEST_F(Viewport, TheWheelScrollsItOnlyFromInside) {
    show_viewport({{"mousewheel", true}});
    point_at(150, 50);
    EXPECT_EQ(mouse_down(5), Focus::Outcome::kUnused);
    point_at(50, 50);
    mouse_down(5);
    mouse_down(5);
    mouse_down(4);
    EXPECT_EQ(offset(), (Vec2{0, 10}));
}

TEST_F(Viewport, WithChangeTheWheelPassesOnAtAnEnd) {
    show_viewport({{"mousewheel", "horizontal-change"}});
    point_at(50, 50);
    EXPECT_EQ(mouse_down(4), Focus::Outcome::kUnused);
    EXPECT_EQ(mouse_down(5), Focus::Outcome::kUsed);
    EXPECT_EQ(offset(), (Vec2{10, 0}));
}

TEST_F(Viewport, TheContentsFollowADragUntilItIsLetGo) {
    show_viewport({{"draggable", true}});
    point_at(80, 90);
    mouse_down();
    point_at(60, -30);
    EXPECT_EQ(offset(), (Vec2{20, 120}));
    mouse_up();
    point_at(10, 10);
    EXPECT_EQ(offset(), (Vec2{20, 120}));
}

TEST_F(Viewport, PageDownMovesByItsHeight) {
    show_viewport({{"pagekeys", true}});
    press(SDLK_PAGEDOWN);
    EXPECT_EQ(offset(), (Vec2{0, 100}));
}

TEST_F(Viewport, EdgeScrollingIsFasterNearerTheEdge) {
    show_viewport({{"edgescroll", pair_of(20, 100)}});
    point_at(50, 90);
    clock.advance(1);
    draw_frame();
    EXPECT_EQ(offset(), (Vec2{0, 50}));
    point_at(50, 50);
    clock.advance(1);
    draw_frame();
    EXPECT_EQ(offset(), (Vec2{0, 50}));
    EXPECT_EQ(wake_time, kNever);
}

TEST_F(Viewport, ItStartsWhereTheOneThatItReplacesStood) {
    show_viewport({{"yinitial", 120}});
    Slot heir;
    heir.update(stage, widget("viewport", {{"xysize", pair_of(100, 100)}, {"yinitial", 0}}, {block(100, 500)}));
    heir->inherit_state(shown());
    stage.lay_out(*heir, kCanvas);
    EXPECT_EQ(heir->scroll_offset(), (Vec2{0, 120}));
}

TEST_F(Viewport, ALongColumnShowsTheRowsInSight) {
    Values rows;
    for (int row = 0; row < 3000; ++row) rows.push_back(block(1 + row % 90, 40));
    EXPECT_EQ(
        show(widget("viewport", {{"xysize", pair_of(100, 100)}, {"yinitial", 80010}}, {widget("vbox", {}, rows)})),
        (Boxes{{0, 0, 21, 30}, {0, 30, 22, 40}, {0, 70, 23, 30}}));
}

TEST_F(Viewport, AVpgridLaysOutOnlyTheCellsInSight) {
    EXPECT_EQ(show(widget("vpgrid", {{"cols", 2}, {"ysize", 50}, {"yinitial", 100}}, Values(20, block(30, 40)))),
              (Boxes{{0, 0, 30, 20}, {30, 0, 30, 20}, {0, 20, 30, 30}, {30, 20, 30, 30}}));
    EXPECT_EQ(adjustments[1].range, 350);
    EXPECT_EQ(shown().children().back()->size(), (Vec2{0, 0}));
}

}  // namespace
}  // namespace emaki
