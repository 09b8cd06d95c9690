#include "story/story_fixture.h"

namespace emaki {
namespace {

using Init = StoryFixture;

TEST_F(Init, ItRunsByPriorityThenByFileThenAsWritten) {
    load_files({{"b.rpy",
                 "init 1 python:\n    note('b 1')\ninit python:\n    note('b')\n"
                 "init -1 python:\n    note('b -1')\n"},
                {"a.rpy", "init python:\n    note('a first')\ndefine x = note('a second')\n"}});
    EXPECT_THAT(transcript, ElementsAre("b -1", "a first", "a second", "b", "b 1"));
}

TEST_F(Init, AnImageHasPriority500) {
    load(R"(
init 501 python:
    note(501)
image sky = note("image") or "sky.png"
init 499 python:
    note(499)
)");
    EXPECT_THAT(transcript, ElementsAre("499", "image", "501"));
}

TEST_F(Init, AnOffsetMovesOnlyTheLaterStatementsOfItsFile) {
    load_files({{"a.rpy",
                 "define a = note('a before')\ninit offset = 2\ndefine b = note('a after')\n"
                 "init -3 python:\n    note('a -1')\n"},
                {"b.rpy", "define 1 c = note('b 1')\n"}});
    EXPECT_THAT(transcript, ElementsAre("a -1", "a before", "b 1", "a after"));
}

TEST_F(Init, DefaultsRunAfterAllOfItAndInTheSameOrder) {
    load(R"(
default 1 late = note("late default")
default early = note("default")
init 999 python:
    note("init")
)");
    EXPECT_THAT(transcript, ElementsAre("init", "default", "late default"));
}

TEST_F(Init, ADefaultIsEvaluatedOnlyIfItsVariableIsLacking) {
    load("default kept = note('kept')\ndefault lost = note('lost')\n");
    transcript.clear();
    run_python("del lost");
    story.run_defaults();
    EXPECT_THAT(transcript, ElementsAre("lost"));
}

TEST_F(Init, AStoreMayAskForItsDefaultsDuringInit) {
    hooks.definitions.prepare_default = [](std::string_view store) { return store.empty(); };
    load("default wins = note('default')\ninit 1 python:\n    note('init')\n");
    EXPECT_THAT(transcript, ElementsAre("default", "init"));
}

TEST_F(Init, ItDoesNotRunAgainWhenTheStoryPassesIt) {
    EXPECT_THAT(play(R"(
label start:
    "one"
    define fare = note("define")
    "two"
)"),
                ElementsAre("define", "one", "two"));
}

TEST_F(Init, StyleStatementsBuildTheSheet) {
    load(R"(
style price is title:
    kerning 1 + 1
style title:
    size 30
    kerning 9
)");
    const Style& price = stage.styles.require("price");
    EXPECT_EQ(price.get(Prop::size, WidgetState::kIdle).number(), 30);
    EXPECT_EQ(price.get(Prop::kerning, WidgetState::kIdle).number(), 2);
}

constexpr const char* kBrokenInit = R"(init:
    $ 1 / 0
    $ note("same block")
default fare = unknown
init 1 python:
    note("next block")
)";

TEST_F(Init, AMistakeStopsIt) {
    EXPECT_THAT(problem_of([&] { load(kBrokenInit); }), HasSubstr("story.rpy:2"));
    EXPECT_THAT(transcript, IsEmpty());
}

TEST_F(Init, AToolIsGivenEachMistakeAndTheRestRuns) {
    std::vector<int> lines;
    story.on_init_mistake = [&](const ScriptError& error) { lines.push_back(error.where().line); };
    load(kBrokenInit);
    EXPECT_THAT(lines, ElementsAre(2, 4));
    EXPECT_THAT(transcript, ElementsAre("same block", "next block"));
}

}  // namespace
}  // namespace emaki
