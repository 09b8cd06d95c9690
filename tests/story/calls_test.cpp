#include "story/story_fixture.h"

namespace emaki {
namespace {

using Calls = StoryFixture;

TEST_F(Calls, EachReturnGoesBackToItsOwnCall) {
    EXPECT_THAT(play(R"(
label start:
    call outer
    "start"
    return
label outer:
    call expression "in" + "ner"
    "outer"
    return
label inner:
    "inner"
    return
)"),
                ElementsAre("inner", "outer", "start"));
}

TEST_F(Calls, AReturnSetsItsValueOrElseNone) {
    EXPECT_THAT(play(R"(
label start:
    call double(4)
    $ note(_return)
    call nothing
    $ note(_return)
    return
label double(number):
    return number * 2
label nothing:
    return
)"),
                ElementsAre("8", "None"));
}

TEST_F(Calls, ArgumentsAreBoundAsPythonBindsThem) {
    EXPECT_THAT(play(R"(
label start:
    call order("tea")
    call order("tea", 3, 4, hot=True, size="big")
    return
label order(item, count=1, *rest, hot=False, **extras):
    $ note((item, count, rest, hot, extras))
    return
)"),
                ElementsAre("('tea', 1, (), False, {})", "('tea', 3, (4,), True, {'size': 'big'})"));
}

TEST_F(Calls, ParametersGetTheirOldValuesBackAtEachDepth) {
    EXPECT_THAT(play(R"(
label start:
    call count(2)
    $ note("left" in globals())
    return
label count(left):
    if left:
        call count(left - 1)
    $ note(left)
    return
)"),
                ElementsAre("0", "1", "2", "False"));
}

TEST_F(Calls, ArgumentsGoOnlyToTheLabelThatWasCalled) {
    EXPECT_THAT(play(R"(
label start:
    call first(1)
    return
label first(a):
label second(b=2):
    $ note((a, b))
    return
)"),
                ElementsAre("(1, 2)"));
}

TEST_F(Calls, WrongArgumentsAreRefused) {
    const auto problem_with = [&](const std::string& arguments) {
        return problem_in("label start:\n    call order" + arguments + "\nlabel order(item):\n    return\n");
    };
    EXPECT_THAT(problem_with(""), AllOf(HasSubstr("story.rpy:"), HasSubstr("needs a value for 'item'")));
    EXPECT_THAT(problem_with("(1, 2)"), HasSubstr("was given 2"));
    EXPECT_THAT(problem_with("(1, item=2)"), HasSubstr("'item' twice"));
    EXPECT_THAT(problem_with("(1, size=2)"), HasSubstr("no parameter 'size'"));
}

TEST_F(Calls, AJumpKeepsTheCall) {
    EXPECT_THAT(play(R"(
label start:
    call first
    "back"
    return
label first:
    jump second
label second:
    return
)"),
                ElementsAre("back"));
}

TEST_F(Calls, TheEndOfAFileReturnsAndDoesNotRunIntoTheNext) {
    load_files({{"a.rpy", "label middle:\n    call last\n"},
                {"b.rpy", "label last:\n    \"last\"\n"},
                {"c.rpy", "label start:\n    call middle\n    \"back\"\n"}});
    story.begin("start");
    EXPECT_THAT(transcript, ElementsAre("last", "back"));
}

TEST_F(Calls, ACallAtTheEndOfALoopReturnsIntoIt) {
    EXPECT_THAT(play(R"(
default turns = 0
label start:
    while turns < 2:
        call turn
    "done"
    return
label turn:
    $ turns += 1
    "turn"
    return
)"),
                ElementsAre("turn", "turn", "done"));
}

TEST_F(Calls, PythonMayCallAndReturn) {
    EXPECT_THAT(play(R"(
label start:
    $ raise Call("sum", 1, b=2)
    $ note(_return)
    return
label sum(a, b):
    $ raise Return(a + b)
    "never"
)"),
                ElementsAre("3"));
}

TEST_F(Calls, FromCurrentRunsTheCallingStatementAgain) {
    EXPECT_THAT(play(R"(
default paid = False
label start:
    python:
        note(paid)
        if not paid:
            raise Call("pay", from_current=True)
    return
label pay:
    $ paid = True
    return
)"),
                ElementsAre("False", "True"));
}

TEST_F(Calls, AStoryInsideAnotherHasACallStackOfItsOwn) {
    on_line = [&](std::string_view what) {
        transcript.push_back(std::string(story.current_label()) + " " + std::to_string(story.calls().depth()));
        if (what == "open") story.run("options");
    };
    EXPECT_THAT(play(R"(
label start:
    call room
    return
label room:
    "open"
    "closed"
    return
label options:
    "inside"
    return
)"),
                ElementsAre("open", "room 1", "inside", "options 0", "closed", "room 1"));
}

TEST_F(Calls, EndlessRecursionIsAnErrorAtTheCall) {
    EXPECT_THAT(problem_in("label start:\n    call start\n"),
                AllOf(HasSubstr("story.rpy:2"), HasSubstr("have not returned")));
}

}  // namespace
}  // namespace emaki
