#include "story/story_fixture.h"

namespace emaki {
namespace {

using Labels = StoryFixture;

const std::string kOldAndNew = R"(
label old:
    "old"
    return
label new:
    "new"
    return
)";

TEST_F(Labels, AnOverrideRedirectsEveryWayToALabel) {
    run_python("config['label_overrides']['old'] = 'new'");
    EXPECT_THAT(play(kOldAndNew + R"(
label start:
    call old
    call expression "old"
    $ raise Call("old")
    jump old
)"),
                ElementsAre("new", "new", "new", "new"));
}

TEST_F(Labels, TheStartMayBeOverriddenAndNeedNotExist) {
    run_python("config['label_overrides']['start'] = 'new'");
    EXPECT_THAT(play(kOldAndNew), ElementsAre("new"));
}

TEST_F(Labels, OverridesMayChangeWhileTheStoryRuns) {
    EXPECT_THAT(play(kOldAndNew + R"(
label start:
    call old
    $ config["label_overrides"]["old"] = "new"
    call old
    $ config["label_overrides"] = {}
    call old
    $ config["label_overrides"] = {"old": "new"}
    call old
)"),
                ElementsAre("old", "new", "old", "new"));
}

TEST_F(Labels, TwoMayBeSwapped) {
    run_python("config['label_overrides'].update(old='new', new='old')");
    EXPECT_THAT(play(kOldAndNew + "label start:\n    call old\n    call new\n"), ElementsAre("new", "old"));
}

TEST_F(Labels, ADottedOneIsOverriddenByItsFullName) {
    run_python("config['label_overrides']['start.inner'] = 'new'");
    EXPECT_THAT(play(kOldAndNew + "label start:\n    jump .inner\nlabel .inner:\n    \"inner\"\n"), ElementsAre("new"));
}

TEST_F(Labels, AnOverrideThatLeadsNowhereIsAnErrorAtTheJump) {
    run_python("config['label_overrides']['old'] = 'gone'");
    EXPECT_THAT(problem_in("label start:\n    jump old\n" + kOldAndNew),
                AllOf(HasSubstr("story.rpy:2"), HasSubstr("no label 'gone'")));
}

TEST_F(Labels, TheCallbackMayReplaceAMissingOne) {
    run_python("config['missing_label_callback'] = {'lost': 'new'}.get");
    EXPECT_THAT(problem_in(kOldAndNew + "label start:\n    call lost\n    jump gone\n"), HasSubstr("no label 'gone'"));
    EXPECT_THAT(transcript, ElementsAre("new"));
}

TEST_F(Labels, CallbacksAreToldAJumpOrACallFromAFall) {
    run_python("config['label_callbacks'].append(print)");
    hooks.flow.label_reached = [&](std::string_view name, bool jumped) {
        transcript.push_back(std::string(name) + (jumped ? " jumped" : " fell"));
    };
    EXPECT_THAT(play(R"(
label start:
    call routine
label next:
    jump routine
label routine:
    return
)"),
                ElementsAre("start jumped", "routine jumped", "next fell", "routine jumped"));
}

}  // namespace
}  // namespace emaki
