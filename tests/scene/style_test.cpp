#include "scene/scene_fixture.h"

namespace emaki {
namespace {

class Styles : public SceneFixture {
protected:
    Style& define(std::string_view name, const Properties& properties) {
        Style& style = stage.styles.define(name);
        style.add(settings_of(properties, prop_group::kStyle));
        return style;
    }

    Value size_in(std::string_view name, WidgetState state = WidgetState::kIdle) {
        return stage.styles.require(name).get(Prop::size, state);
    }

    /// Idle, hover and insensitive, and then the same when selected.
    std::vector<double> sizes_in(std::string_view name) {
        std::vector<double> sizes(kWidgetStateCount);
        for (int state = 0; state < kWidgetStateCount; ++state)
            sizes[state] = size_in(name, static_cast<WidgetState>(state)).number();
        return sizes;
    }
};

TEST_F(Styles, TheNearestAncestorThatSetsAPropertyGivesIt) {
    define("default", {{"size", 1}, {"kerning", 1}, {"spacing", 1}});
    define("text", {{"size", 2}, {"kerning", 2}});
    const Style& style = define("shop_text", {{"size", 3}});
    EXPECT_EQ(style.get(Prop::size, WidgetState::kIdle), Value(3));
    EXPECT_EQ(style.get(Prop::kerning, WidgetState::kIdle), Value(2));
    EXPECT_EQ(style.get(Prop::spacing, WidgetState::kIdle), Value(1));
    EXPECT_TRUE(style.get(Prop::bold, WidgetState::kIdle).is_none());
}

TEST_F(Styles, TheParentIsTheNameAfterTheFirstUnderscoreUnlessOneIsGiven) {
    define("button_text", {{"size", 1}});
    define("title", {{"size", 2}});
    EXPECT_EQ(size_in("shop_button_text"), Value(1));
    stage.styles.define("shop_button_text").set_parent("title");
    EXPECT_EQ(size_in("shop_button_text"), Value(2));
}

TEST_F(Styles, AParentMayBeDefinedAfterItsChildWasRead) {
    define("shop_title", {});
    ASSERT_TRUE(size_in("shop_title").is_none());
    define("title", {{"size", 2}});
    EXPECT_EQ(size_in("shop_title"), Value(2));
}

TEST_F(Styles, TheMoreExactPrefixWinsWithinOneStatement) {
    define("a", {{"selected_hover_size", 4}, {"selected_size", 3}, {"hover_size", 2}, {"size", 1}});
    EXPECT_THAT(sizes_in("a"), ElementsAre(1, 2, 1, 3, 4, 3));
}

TEST_F(Styles, HoverCoversSelectedHoverToo) {
    define("a", {{"size", 1}, {"hover_size", 2}, {"insensitive_size", 3}});
    EXPECT_THAT(sizes_in("a"), ElementsAre(1, 2, 3, 1, 2, 3));
}

TEST_F(Styles, AChildsPlainPropertyHidesItsParentsPrefixedOne) {
    define("a", {{"size", 1}, {"hover_size", 2}});
    define("plain_a", {{"size", 5}});
    define("idle_a", {{"idle_size", 6}});
    EXPECT_THAT(sizes_in("plain_a"), testing::Each(5));
    EXPECT_THAT(sizes_in("idle_a"), ElementsAre(6, 2, 1, 6, 2, 1));
}

TEST_F(Styles, ALaterStatementWinsWhateverThePrefixes) {
    define("a", {{"hover_size", 2}, {"kerning", 7}});
    const Style& style = define("a", {{"size", 1}});
    EXPECT_THAT(sizes_in("a"), testing::Each(1));
    EXPECT_EQ(style.get(Prop::kerning, WidgetState::kIdle), Value(7));
}

TEST_F(Styles, DelAndClearUncoverTheParent) {
    define("a", {{"size", 1}});
    Style& style = define("shop_a", {{"size", 2}, {"hover_size", 3}});
    style.remove(require_property("size", prop_group::kStyle, "a style"));
    EXPECT_THAT(sizes_in("shop_a"), ElementsAre(1, 3, 1, 1, 3, 1));
    style.clear();
    EXPECT_THAT(sizes_in("shop_a"), testing::Each(1));
}

TEST_F(Styles, TakeCopiesPropertiesAsTheyAreThen) {
    define("b", {}).take(define("a", {{"size", 1}}));
    define("a", {{"size", 2}});
    EXPECT_EQ(size_in("b"), Value(1));
}

TEST_F(Styles, ACircleIsRefused) {
    Style& first = define("a", {});
    define("b", {}).set_parent("a");
    EXPECT_THAT(problem_of([&] { first.set_parent("b"); }), HasSubstr("inherit from itself"));
    EXPECT_EQ(first.parent(), "default");
}

TEST_F(Styles, AnUnknownNameIsRefusedWithTheNearest) {
    define("button", {});
    EXPECT_THAT(problem_of([&] { size_in("buton"); }), testing::AllOf(HasSubstr("'buton'"), HasSubstr("'button'")));
}

TEST_F(Styles, ADisplayablesOwnPropertyWinsOverItsStyle) {
    define("card", {{"pos", pair_of(10, 20)}});
    EXPECT_EQ(show(block(5, 5, {{"style", "card"}, {"xpos", 99}})), (Boxes{{99, 20, 5, 5}}));
}

TEST_F(Styles, AChangeToAnAncestorReachesWhatIsOnScreen) {
    define("card", {{"xpos", 10}});
    ASSERT_EQ(show(block(5, 5, {{"style", "shop_card"}})), (Boxes{{10, 0, 5, 5}}));
    define("card", {{"xpos", 30}});
    EXPECT_EQ(draw_frame(), (Boxes{{30, 0, 5, 5}}));
}

}  // namespace
}  // namespace emaki
