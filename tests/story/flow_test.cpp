#include "story/story_fixture.h"

namespace emaki {
namespace {

using Flow = StoryFixture;
using Menus = StoryFixture;
using Mistakes = StoryFixture;

TEST_F(Flow, StatementsRunInOrderAndFallThroughLabels) {
    EXPECT_THAT(play(R"(
label before:
    "never"
label start:
    $ ann = "Ann"
    ann "one"
label next:
    pass
    "two"
    return
    "never"
)"),
                ElementsAre("Ann: one", "two"));
    EXPECT_EQ(story.current(), nullptr);
}

TEST_F(Flow, AJumpGoesToANameOrToWhatAnExpressionGives) {
    EXPECT_THAT(play(R"(
label end_good:
    "good"
    return
label start:
    jump middle
    "never"
label middle:
    jump expression "end_" + "good"
)"),
                ElementsAre("good"));
}

TEST_F(Flow, ADottedLabelBelongsToTheGlobalOneAboveIt) {
    EXPECT_THAT(play(R"(
label start:
    jump expression ".inner"
label .inner:
    "start's"
    jump market.door
label market:
label .inner:
    "market's"
    return
label .door:
    $ raise Jump(".inner")
)"),
                ElementsAre("start's", "market's"));
}

TEST_F(Flow, IfRunsOnlyTheFirstBranchThatHoldsAndAsksNoFurther) {
    EXPECT_THAT(play(R"(
label start:
    if 0:
        "never"
    elif [0]:
        "second"
    elif note("asked"):
        "never"
    else:
        "never"
    if None:
        "never"
    else:
        "else"
    if "":
        "never"
    "after"
)"),
                ElementsAre("second", "else", "after"));
}

TEST_F(Flow, WhileAsksAgainAfterItsLastStatementHoweverDeepThatIs) {
    EXPECT_THAT(play(R"(
label start:
    $ row = 0
    while row < 3:
        $ row += 1
        $ seat = 0
        if row != 2:
            while seat < 2:
                $ seat += 1
                $ note((row, seat))
    while False:
        "never"
    "after"
)"),
                ElementsAre("(1, 1)", "(1, 2)", "(3, 1)", "(3, 2)", "after"));
}

TEST_F(Flow, AJumpLeavesALoop) {
    EXPECT_THAT(play(R"(
label start:
    while True:
        "once"
        jump out
label out:
    "out"
)"),
                ElementsAre("once", "out"));
}

TEST_F(Flow, AJumpFromPythonEndsItsBlock) {
    EXPECT_THAT(play(R"(
label start:
    python:
        note("before")
        raise Jump("out")
        note("never")
    "never"
label out:
    "out"
)"),
                ElementsAre("before", "out"));
}

TEST_F(Flow, TheVariablesOfPythonHideAreItsOwn) {
    EXPECT_THAT(play(R"(
label start:
    $ fare = 1
    python hide:
        fare = 2
    $ note(fare)
)"),
                ElementsAre("1"));
}

TEST_F(Flow, CallbacksHearOfStatementsFromWhenTheyAreSet) {
    hooks.flow.announce_statement = [&](std::string_view kind) { transcript.emplace_back(kind); };
    EXPECT_THAT(play(R"(
label start:
    pass
    $ config["statement_callbacks"].append(print)
    if True:
        jump out
label out:
    return
)"),
                ElementsAre("if", "jump", "label", "return"));
}

constexpr const char* kCrossroads = R"(
label start:
    menu:
        "North":
            "north"
        "South" if False:
            "south"
        "East":
            jump east
    "after"
    return
label east:
    "east"
)";

TEST_F(Menus, TheChosenBlockRunsAndThenWhatFollowsTheMenu) {
    answers = {0};
    EXPECT_THAT(play(kCrossroads), ElementsAre("North|(South)|East", "north", "after"));
}

TEST_F(Menus, AClosedChoiceStillCountsInTheAnswer) {
    answers = {2};
    EXPECT_THAT(play(kCrossroads), ElementsAre("North|(South)|East", "east"));
}

TEST_F(Menus, WithNothingChosenTheStoryGoesOn) {
    EXPECT_THAT(play(kCrossroads), ElementsAre("North|(South)|East", "after"));
}

TEST_F(Menus, ThePromptIsSaidAndCaptionsArePassedOn) {
    answers = {1};
    EXPECT_THAT(play(R"(
define ann = "Ann"
label start:
    menu:
        ann "Well?"
        "Drinks"
        "Tea":
            "tea"
)"),
                ElementsAre("Ann: Well?", "<Drinks>|Tea", "tea"));
}

TEST_F(Menus, ANamedMenuIsALabelAndAsksItsConditionsEachTime) {
    answers = {0, 1};
    EXPECT_THAT(play(R"(
default asked = False
label start:
    menu topics:
        "Ask" if not asked:
            $ asked = True
            jump topics
        "Leave":
            pass
    "after"
)"),
                ElementsAre("Ask|Leave", "(Ask)|Leave", "after"));
}

TEST_F(Menus, ArgumentsAndTheSetAreEvaluatedForPython) {
    hooks.statements.menu_statement = [&](std::span<const MenuEntry> entries, const auto& say_prompt,
                                          const Object& chosen_set, const Object& /*transition*/,
                                          const CallArguments& arguments) {
        EXPECT_FALSE(say_prompt);
        transcript = {arguments.keywords.text(), chosen_set.text(), std::get<3>(entries[0]).positional.text()};
        return std::nullopt;
    };
    EXPECT_THAT(play(R"(
default seen = ["Rope"]
label start:
    menu (title="St" + "all"):
        set seen
        "Lamp" (2 * 4):
            pass
)"),
                ElementsAre("{'title': 'Stall'}", "['Rope']", "(8,)"));
}

TEST_F(Mistakes, AnExceptionSaysWhereItWasRaised) {
    EXPECT_THAT(problem_in("label start:\n    pass\n    $ 1 / 0\n"),
                AllOf(HasSubstr("story.rpy:3"), HasSubstr("ZeroDivisionError")));
    EXPECT_EQ(story.current(), nullptr);
}

TEST_F(Mistakes, AMissingLabelIsReportedAtTheJumpWithTheNearestName) {
    EXPECT_THAT(problem_in("label start:\n    jump markte\nlabel market:\n    return\n"),
                AllOf(HasSubstr("story.rpy:2"), HasSubstr("no label 'markte'"), HasSubstr("'market'")));
}

TEST_F(Mistakes, TheHandlerMayGoOnPastOne) {
    hooks.flow.story_failed = [](const Diagnostic& /*error*/) { return true; };
    EXPECT_THAT(play("label start:\n    $ 1 / 0\n    \"after\"\n"), ElementsAre("after"));
}

TEST_F(Mistakes, TheHandlerMayJumpElsewhere) {
    hooks.flow.story_failed = [](const Diagnostic& /*error*/) {
        run_python("raise Jump('sorry')");
        return false;
    };
    EXPECT_THAT(play("label start:\n    $ 1 / 0\n    \"never\"\nlabel sorry:\n    \"sorry\"\n"), ElementsAre("sorry"));
}

TEST_F(Mistakes, WhatIsNoFailureUnwindsTheStoryPastTheHandler) {
    hooks.flow.story_failed = [](const Diagnostic& /*error*/) { return true; };
    EXPECT_THROW(play("label start:\n    $ raise SystemExit\n"), PythonError);
    EXPECT_EQ(story.current(), nullptr);
}

}  // namespace
}  // namespace emaki
