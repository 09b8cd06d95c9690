#include "parsing.h"
#include "script/testcase_tree.h"

namespace emaki {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const ScreenDefinition& screen_of(const ParsedFile& file) { return *definition_at<ScreenStatement>(file, 0).screen; }

std::string property_at(const ScreenBlock& items, std::size_t at) {
    const auto& property = node_at<ScreenProperty>(items, at);
    return property.name + "=" + property.value.text;
}

TEST(Screen, KeepsPropertiesInOrderWithItsPython) {
    const ParsedFile file = parse_clean(R"(
screen sheet(a=1) tag menu:
    """What it is for."""
    $ step()
    xpos cur.x * 2 ypos -1
    if a:
        at left, tilt
    text "a" if a else "b" size 3 as caption
)");

    const ScreenDefinition& screen = screen_of(file);
    EXPECT_EQ(screen.tag, "menu");
    EXPECT_EQ(node_at<ScreenPython>(screen.items, 0).code.text, "step()");
    EXPECT_EQ(property_at(screen.items, 1), "xpos=cur.x * 2");
    EXPECT_EQ(property_at(screen.items, 2), "ypos=-1");
    EXPECT_EQ(property_at(node_at<ScreenIf>(screen.items, 3).branches.at(0).items, 0), "at=left, tilt");
    const auto& text = node_at<ScreenWidget>(screen.items, 4);
    EXPECT_EQ(text.positional.at(0).text, R"("a" if a else "b")");
    EXPECT_EQ(text.as, "caption");
}

TEST(Screen, HasBecomesAChildThatHoldsTheRest) {
    const ParsedFile file = parse_clean(R"(
screen s():
    frame:
        xpos 1
        has grid 2 1:
            spacing 2
        image "a.png":
            at transform:
                alpha 0
            null
        input:
            default name
            default seen = 1
)");

    const auto& frame = node_at<ScreenWidget>(screen_of(file).items, 0);
    ASSERT_EQ(frame.items.size(), 2);
    const auto& grid = node_at<ScreenWidget>(frame.items, 1);
    EXPECT_EQ(grid.positional.size(), 2);
    EXPECT_EQ(property_at(grid.items, 0), "spacing=2");
    const auto& image = node_at<ScreenWidget>(grid.items, 1);
    EXPECT_EQ(node_at<ScreenTransform>(image.items, 0).atl->statements.size(), 1);
    EXPECT_EQ(node_at<ScreenWidget>(image.items, 1).word, "null");
    const auto& input = node_at<ScreenWidget>(grid.items, 2);
    EXPECT_EQ(property_at(input.items, 0), "default=name");
    EXPECT_EQ(node_at<ScreenDefault>(input.items, 1).name, "seen");
}

TEST(Screen, ReadsLoopsConditionsAndUse) {
    const ParsedFile file = parse_clean(R"(
screen s():
    for index, (a, b) index a.key in rows[1:]:
        showif a:
            continue
        elif b:
            break
        else:
            pass
    use expression which pass (1,  # first
            2) id "x" style_prefix "y":
        transclude
)");

    const auto& loop = node_at<ScreenFor>(screen_of(file).items, 0);
    EXPECT_EQ(loop.target.text + "|" + loop.index.text + "|" + loop.iterable.text, "index, (a, b)|a.key|rows[1:]");
    EXPECT_TRUE(node_at<ScreenIf>(loop.items, 0).showif);
    EXPECT_EQ(node_at<ScreenIf>(loop.items, 0).branches.size(), 3);
    const auto& use = node_at<ScreenUse>(screen_of(file).items, 1);
    EXPECT_EQ(use.arguments.text, "(1,  # first\n            2)");
    EXPECT_EQ(use.id.place.location().text(), "story.rpy:11:19");
    EXPECT_EQ(use.items.size(), 1);
}

TEST(Screen, HasMayStandInTheBlockOfAUse) {
    EXPECT_THAT(errors_of("screen s():\n  use t:\n    style_prefix 'a'\n    has vbox\n    null\n    null"),
                ElementsAre());
}

TEST(Screen, ReportsEachMistake) {
    EXPECT_THAT(
        errors_of("screen s():\n  vbx:\n    null\n  text 'a':\n    null\n  break\n  has vbox\n  grid 2\n  xpos"),
        ElementsAre("2:3 'vbx' is not a screen statement. Did you mean 'vbox'?",
                    StartsWith("5:5 'text' takes no children"), StartsWith("6:3 this 'break'"),
                    StartsWith("7:3 'has' belongs"), StartsWith("8:9 expected an argument of 'grid'"),
                    StartsWith("9:7 expected a value for the property 'xpos'")));
}

TEST(Atl, ReadsInterpolations) {
    const ParsedFile file = parse_clean(R"(
transform fly(t):
    animation
    ease t xpos .5 knot 1 knot 2 clockwise circles 3
    warp bend .5:
        ypos -1
        u_glow 2
    "a.png" with fade
    0.5, repeat 2
)");

    const AtlBlock& atl = *definition_at<TransformStatement>(file, 0).atl;
    EXPECT_TRUE(atl.animation);
    const auto& ease = node_at<AtlInterpolation>(atl.statements, 0);
    EXPECT_EQ(ease.warper + ease.duration.text + ease.properties.at(0).value.text + ease.circles.text, "easet.53");
    EXPECT_EQ(ease.properties.at(0).knots.size(), 2);
    EXPECT_EQ(ease.revolution, AtlInterpolation::Revolution::clockwise);
    const auto& warp = node_at<AtlInterpolation>(atl.statements, 1);
    EXPECT_EQ(warp.warp_function.text + "|" + warp.duration.text + warp.properties.at(1).name, "bend|.5u_glow");
    EXPECT_EQ(node_at<AtlInterpolation>(atl.statements, 2).expressions.at(0).with.text, "fade");
    EXPECT_EQ(node_at<AtlInterpolation>(atl.statements, 3).expressions.at(0).value.text, "0.5");
    EXPECT_EQ(node_at<AtlRepeat>(atl.statements, 4).count.text, "2");
}

TEST(Atl, GroupsConsecutiveBlocksUntilAPass) {
    const ParsedFile file = parse_clean(R"(
image lamp:
    choice 2:
        time 1
    choice:
        event lit
    pass
    choice:
        function flicker
    parallel:
        contains "a.png"
    parallel:
        block:
            pass
    on show, replace:
        pass
    on hide:
        pass
    contains:
        pass
    contains:
        pass
)");

    const auto& statements = definition_at<ImageStatement>(file, 0).atl->statements;
    EXPECT_EQ(node_at<AtlChoice>(statements, 0).options.size(), 2);
    EXPECT_EQ(node_at<AtlChoice>(statements, 1).options.size(), 1);
    EXPECT_EQ(node_at<AtlParallel>(statements, 2).blocks.size(), 2);
    EXPECT_THAT(node_at<AtlOn>(statements, 3).handlers.at(0).events, ElementsAre("show", "replace"));
    EXPECT_EQ(node_at<AtlChildren>(statements, 4).blocks.size(), 2);
}

TEST(Atl, NamesAMisspeltProperty) {
    EXPECT_THAT(errors_of("transform t:\n    linear 1 alpah 0"), ElementsAre(HasSubstr("Did you mean 'alpha'?")));
}

TEST(TestCase, ReadsStepsAndConditions) {
    using Kind = TestCondition::Kind;
    const ParsedFile file = parse_clean(R"(
testcase walk:
    click "Go" id "go" pos (1, 2) button 3 until not screen "map" and label end or "Bye"
    assert eval a == 1 and "k" in b and (id "x" or eval c)
    drag pos (0, 0) to pos (5, 5)
    scroll amount -2
    pause until "Hi"
)");

    const TestCase& test = *node_at<TestCaseStatement>(file.statements, 0).test;
    ASSERT_THAT(summaries(test.errors), ElementsAre());
    const TestStep& click = test.steps.at(0);
    EXPECT_EQ(click.target.selector.text.value_or("") + click.target.selector.id.text + click.target.position.text,
              "Go\"go\"(1, 2)");
    EXPECT_EQ(click.button.text, "3");
    const TestCondition until = click.until.value_or(TestCondition());
    EXPECT_EQ(until.kind, Kind::any);
    EXPECT_EQ(until.operands.at(0).operands.at(0).kind, Kind::negation);
    EXPECT_EQ(until.operands.at(0).operands.at(1).label, "end");
    const TestCondition asserted = test.steps.at(1).condition.value_or(TestCondition());
    EXPECT_EQ(asserted.operands.at(0).value.text, "a == 1 and \"k\" in b");
    EXPECT_EQ(asserted.operands.at(1).kind, Kind::any);
    EXPECT_EQ(test.steps.at(2).destination.position.text, "(5, 5)");
    EXPECT_EQ(test.steps.at(3).amount.text, "-2");
    EXPECT_TRUE(test.steps.at(4).until);
}

TEST(TestCase, AMistakeSpoilsTheTestAndNotTheGame) {
    const ParsedFile file = parse_clean("testcase old:\n  clik\n  advance button 3\ntestsuite all:\n  advance");

    EXPECT_THAT(summaries(node_at<TestCaseStatement>(file.statements, 0).test->errors),
                ElementsAre(HasSubstr("Did you mean 'click'?"), StartsWith("3:11 'advance' does not take")));
    EXPECT_THAT(summaries(node_at<TestCaseStatement>(file.statements, 1).test->errors),
                ElementsAre(HasSubstr("expected a testcase")));
}

}  // namespace
}  // namespace emaki
