#include "screen/compiler.h"

#include <gmock/gmock.h>

#include "script/parser.h"
#include "support/test_python.h"

namespace emaki {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Plans a screen with the parameters `a` and `b`.
ScreenPlan plan(const std::string& body) {
    static std::deque<ParsedFile> files;  // Compiled code points into them.
    const ParsedFile& file = files.emplace_back(parse_script("screens.rpy", "screen sample(a, b):\n" + body, {}));
    const auto& statement = file.statements.at(0).as<InitStatement>()->block.at(0);
    Log log;
    Bridge bridge(test_python(), log, {});
    return plan_screen(bridge, {}, *statement.as<ScreenStatement>()->screen);
}

/// The list of values that one run emits, as Python writes it.
std::string emitted(const ScreenPlan& screen, long a, long b) {
    Interpreter& python = test_python();
    const std::vector<std::string> variables{"a", "b"};
    const Object function =
        python.define_function(write_screen_function(screen, test_code("screen").place, &variables), python.globals());
    std::vector<Object> arguments(std::size(kScreenHelpers), python_value("locals"));
    arguments.front() = python_value("[]");
    arguments.insert(arguments.end(), {Object::integer(a), Object::integer(b)});
    function.call(arguments);
    return arguments.front().text();
}

TEST(ScreenCompiler, ConstantsAreResolvedOnceAndOnlyTheRestIsEmitted) {
    const ScreenPlan screen = plan(" null width 2 * 8\n null width a + 1 height 3\n");
    const auto& still = std::get<PlanWidget>(screen.items.at(0).node);
    EXPECT_EQ(still.value_count, 0);
    EXPECT_EQ(std::get<PlanProperty>(still.items.at(0).node).constant.number(), 16);
    EXPECT_EQ(std::get<PlanWidget>(screen.items.at(1).node).value_count, 1);
    EXPECT_EQ(emitted(screen, 4, 0), "[5]");
}

TEST(ScreenCompiler, OnlyAWidgetOfOneShapeHasAValueCount) {
    const ScreenPlan screen =
        plan(" hbox spacing a:\n  null width b\n hbox:\n  if a:\n   null\n hbox:\n  null id 'gap'\n");
    EXPECT_EQ(std::get<PlanWidget>(screen.items.at(0).node).value_count, 2);
    EXPECT_EQ(std::get<PlanWidget>(screen.items.at(1).node).value_count, std::nullopt);
    EXPECT_EQ(std::get<PlanWidget>(screen.items.at(2).node).value_count, std::nullopt);
}

TEST(ScreenCompiler, BranchesAndLoopsEmitOneFlatList) {
    const ScreenPlan screen = plan(" for b in range(b):\n  if b == a:\n   null width b * 10\n");
    EXPECT_EQ(emitted(screen, 1, 2), "[None, -1, None, 0, 10, Ellipsis]");
    EXPECT_EQ(emitted(screen, 1, 0), "[Ellipsis]");
}

TEST(ScreenCompiler, AScreensPlaceIsReadInOrderWithItsPython) {
    EXPECT_EQ(emitted(plan(" xpos a\n $ a += b\n ypos a\n"), 1, 2), "[1, 3]");
}

TEST(ScreenCompiler, APropertyGoesToThePartThatItsPrefixNames) {
    const WidgetType& button = *find_widget_type("textbutton");
    EXPECT_EQ(route_property(button, "xpos").part, WidgetPart::kMain);
    const RoutedProperty caption = route_property(button, "text_hover_color");
    EXPECT_EQ(caption.part, WidgetPart::kInner);
    EXPECT_TRUE(caption.key.is(Prop::color));
    EXPECT_FALSE(caption.key.prefix.holds(WidgetState::kIdle));
}

TEST(ScreenCompiler, AnUnknownPropertyIsPlacedAndTheNearestNamed) {
    EXPECT_THAT([] { plan(" null widht 3\n"); },
                ThrowsMessage<ScriptError>(AllOf(HasSubstr("screens.rpy:2:7"), HasSubstr("'width'"))));
}

}  // namespace
}  // namespace emaki
