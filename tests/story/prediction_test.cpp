#include "story/story_fixture.h"

namespace emaki {
namespace {

/// The images `a` to `d` are the files "a.png" to "d.png".
class Prediction : public StoryFixture {
protected:
    Prediction() {
        for (const std::string name : {"a", "b", "c", "d"}) stage.images.define({name}, name + ".png");
    }

    /// What is predicted while the line "here" is on screen. The story goes no further.
    Lines predicted(const std::string& script, int count = 10) {
        struct Stop {};
        Lines keys;
        on_line = [&](std::string_view what) {
            if (what != "here") return;
            keys = predictor.look_ahead(count);
            throw Stop();
        };
        EXPECT_THROW(play(script), Stop);
        return keys;
    }

    Predictor predictor{services, story};
};

TEST_F(Prediction, OnlyStatementsThatShowSomethingNewCount) {
    EXPECT_THAT(predicted(R"(
label start:
    show d
    "here"
    scene a
    hide d
    show a
    "line"
    show expression "b" + ".png"
    show c
)",
                          2),
                ElementsAre("a.png", "b.png"));
}

TEST_F(Prediction, ItFollowsJumpsAndCallsAndStopsAtTheLastReturn) {
    EXPECT_THAT(predicted(R"(
label start:
    "here"
    call routine
    jump ending
    show d
label routine:
    show a
    return
label ending:
    show b
    return
    show d
)"),
                ElementsAre("a.png", "b.png"));
}

TEST_F(Prediction, ItReturnsThroughTheCallsThatAreUnderWay) {
    EXPECT_THAT(predicted(R"(
label start:
    call outer
    show b
    return
label outer:
    call inner
    show a
    return
label inner:
    "here"
)"),
                ElementsAre("a.png", "b.png"));
}

TEST_F(Prediction, ItGoesOnPastASecondCallOfTheSameLabel) {
    EXPECT_THAT(predicted(R"(
label start:
    "here"
    call beat
    show b
    call beat
    show c
    return
label beat:
    call flash
    return
label flash:
    show a
    return
)"),
                ElementsAre("a.png", "b.png", "c.png"));
}

TEST_F(Prediction, BranchesThatCallTheSameLabelEachGetTheirReturn) {
    EXPECT_THAT(predicted(R"(
label start:
    "here"
    menu:
        "Left":
            call walk
            show a
        "Right":
            call walk
            show b
    return
label walk:
    return
)"),
                ElementsAre("a.png", "b.png"));
}

TEST_F(Prediction, ItTakesEveryBranchNearestFirstAndRunsNoPython) {
    EXPECT_THAT(predicted(R"(
label start:
    "here"
    if note("condition"):
        $ note("python")
        pass
        show c
    else:
        menu:
            "One" if note("choice"):
                show a
            "Two":
                show b
)"),
                ElementsAre("a.png", "b.png", "c.png"));
    EXPECT_THAT(transcript, ElementsAre("here"));
}

TEST_F(Prediction, LoopsAndRecursionEnd) {
    EXPECT_THAT(predicted(R"(
label start:
    "here"
label again:
    while True:
        show a
    if True:
        call again
    else:
        call again
    show b
    jump again
)"),
                ElementsAre("a.png"));
}

TEST_F(Prediction, ItCannotFollowAJumpToAnExpression) {
    EXPECT_THAT(predicted("label start:\n    \"here\"\n    jump expression 'next'\nlabel next:\n    show a\n"),
                IsEmpty());
}

TEST_F(Prediction, AnExpressionThatFailsBeforeItsTimeIsPassedOver) {
    EXPECT_THAT(predicted("label start:\n    \"here\"\n    show expression not_yet\n    show a\n"),
                ElementsAre("a.png"));
}

TEST_F(Prediction, ItFindsASpeakersAttributesAndATransitionsMask) {
    hooks.staging.images_of_line = [](std::string_view speaker, StringSpan attributes) {
        return speaker == "ann" ? Lines(attributes.begin(), attributes.end()) : Lines();
    };
    EXPECT_THAT(predicted(R"(
define wipe = type("Wipe", (), {"controls": ["mask.png"]})
label start:
    "here"
    ann a @ b "Hello."
    with wipe
)"),
                ElementsAre("a.png", "b.png", "mask.png"));
}

TEST_F(Prediction, ItLooksAtMost400StatementsAhead) {
    std::string passes;
    for (int line = 0; line < 399; ++line) passes += "    pass\n";
    EXPECT_THAT(predicted("label start:\n    \"here\"\n" + passes + "    show a\n    show b\n"), ElementsAre("a.png"));
}

TEST_F(Prediction, AtTheMainMenuItTakesOnlyTheStorysFirstPicture) {
    load("label start:\n    \"line\"\n    scene a\n    show b\n");
    EXPECT_THAT(predictor.look_ahead(10), ElementsAre("a.png"));
}

}  // namespace
}  // namespace emaki
