#include <map>

#include "story/story_fixture.h"

namespace emaki {
namespace {

/// Keeps the snapshot that was the latest at each line.
class Snapshots : public StoryFixture {
protected:
    Snapshots() {
        on_line = [this](std::string_view what) { at[std::string(what)] = story.snapshot_recorder().latest(); };
    }

    /// Plays on from a line, and returns the transcript.
    Lines resume(const std::string& line, const Story::Resumption& resumption = {}) {
        const SnapshotPtr snapshot = at.at(line);
        story.resume(*snapshot, resumption);
        return std::exchange(transcript, {});
    }
    std::string value_at(const std::string& line, const std::string& expression) {
        story.restore(*at.at(line));
        return python_value(expression).text();
    }
    Lines images_at(const std::string& line) {
        story.restore(*at.at(line));
        Lines names;
        for (const ShownPtr& thing : interaction_loop.scene().layer("master").things)
            names.push_back(join_image_name(thing->name));
        return names;
    }
    /// As a later version of the game.
    void update(const std::string& script) { story.replace_program(link_scripts({{"story.rpy", script}})); }

    std::map<std::string, SnapshotPtr> at;
};

constexpr const char* kShopping = R"(
default coins = 5
default bag = []
label start:
    $ same_bag = bag
    "one"
    $ coins -= 2
    $ bag.append("tea")
    $ receipt = True
    "two"
    $ bag.append("rope")
    $ note(bag)
)";

TEST_F(Snapshots, VariablesAreRestoredInAnyOrder) {
    play(kShopping);
    const std::string state = "coins, bag, 'receipt' in globals()";
    EXPECT_EQ(value_at("one", state), "(5, [], False)");
    EXPECT_EQ(value_at("two", state), "(3, ['tea'], True)");
    EXPECT_EQ(value_at("one", state), "(5, [], False)");
}

TEST_F(Snapshots, TheSameObjectsAreRefilled) {
    play(kShopping);
    const Object bag = python_value("bag");
    EXPECT_EQ(value_at("two", "bag is same_bag"), "True");
    EXPECT_EQ(bag.text(), "['tea']");
}

TEST_F(Snapshots, ResumingSaysTheLineAgainAndDoesNothingTwice) {
    play(kShopping);
    EXPECT_THAT(resume("two"), ElementsAre("two", "['tea', 'rope']"));
    EXPECT_THAT(resume("one"), ElementsAre("one", "two", "['tea', 'rope']"));
}

TEST_F(Snapshots, TheLayersAreRestored) {
    play(R"(
image road = "road.png"
image ann calm = "calm.png"
image ann glad = "glad.png"
label start:
    scene road
    show ann calm
    "one"
    show ann glad
    "two"
    hide ann
    "three"
    scene
)");
    EXPECT_THAT(images_at("one"), ElementsAre("road", "ann calm"));
    EXPECT_THAT(images_at("three"), ElementsAre("road"));
    EXPECT_THAT(images_at("two"), ElementsAre("road", "ann glad"));
}

TEST_F(Snapshots, ACallReturnsAgainAndGivesBackItsParametersAsTheyWere) {
    play(R"(
label start:
    $ item = ["outer"]
    call shop("inner")
    $ item.append("changed")
    $ note(item)
    return
label shop(item):
    "in the shop"
    $ note(item)
    return
)");
    EXPECT_THAT(resume("in the shop"), ElementsAre("in the shop", "inner", "['outer', 'changed']"));
}

TEST_F(Snapshots, AnotherChoiceLeavesTheFirstBranchRestorable) {
    answers = {0, 1};
    play(R"(
default path = []
label start:
    menu:
        "Ann" "Which way?"
        "Left":
            $ path.append("left")
            "left"
        "Right":
            $ path.append("right")
            "right"
)");
    EXPECT_THAT(resume("Which way?"), ElementsAre("Ann: Which way?", "Left|Right", "right"));
    EXPECT_EQ(value_at("left", "path"), "['left']");
    EXPECT_EQ(value_at("right", "path"), "['right']");
}

TEST_F(Snapshots, OnlyAGameThatWasBegunTakesThem) {
    load(kShopping);
    story.run("start");
    EXPECT_EQ(at.at("two"), nullptr);
}

TEST_F(Snapshots, ALabelMayBeCalledFirstWithoutChangingTheReturnValue) {
    play(R"(
label start:
    $ _return = "mine"
    "line"
    $ note(_return)
    return
label after_load:
    "loaded"
    return "its own"
)");
    EXPECT_THAT(resume("line", {.restored = [&] { transcript.emplace_back("restored"); },
                                .label = "after_load",
                                .arrived = [&] { transcript.emplace_back("arrived"); }}),
                ElementsAre("restored", "loaded", "arrived", "line", "mine"));
}

TEST_F(Snapshots, InALaterVersionTheLineIsFoundAgainAndNewDefaultsAreSet) {
    play("label start:\n    \"one\"\n    \"two\"\n");
    update(R"(
default fare = 3
label start:
    "added"
    "one"
    "two"
    $ note(fare)
)");
    EXPECT_THAT(resume("two"), ElementsAre("two", "3"));
}

TEST_F(Snapshots, APassageThatIsGoneIsRefusedAndNothingChanges) {
    play(kShopping);
    update("label elsewhere:\n    \"other\"\n");
    EXPECT_THAT(problem_of([&] { resume("one"); }), HasSubstr("'start' is no longer in the game"));
    EXPECT_EQ(python_value("coins").text(), "3");
}

TEST_F(Snapshots, APassageThatIsGoneLeadsToItsOverride) {
    play(kShopping);
    update("label the_chapter_that_took_its_place:\n    \"other\"\n");
    run_python("config['label_overrides']['start'] = 'the_chapter_that_took_its_place'");
    EXPECT_THAT(resume("one"), ElementsAre("other"));
}

}  // namespace
}  // namespace emaki
