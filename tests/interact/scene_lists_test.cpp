#include "interact/scene_lists.h"

#include <gmock/gmock.h>

#include "base/errors.h"

namespace emaki {
namespace {

class Scene : public testing::Test {
protected:
    Scene() { scene.set_layers({"master", "screens"}); }

    void show(const std::string& tag, std::optional<int> zorder = {}, const std::vector<std::string>& behind = {}) {
        scene.show("master", {.tag = tag}, zorder, behind);
    }

    /// The master layer's tags, back to front.
    static std::string order(const SceneLists& lists) {
        std::string tags;
        for (const ShownPtr& thing : lists.layer("master").things) tags += thing->tag;
        return tags;
    }

    SceneLists scene;
};

TEST_F(Scene, ThingsStackByZorderThenByArrivalUnlessPutBehind) {
    show("a", 1);
    show("b");
    show("c");
    show("d", {}, {"c"});
    EXPECT_EQ(order(scene), "bdca");
    show("b");
    show("a");
    EXPECT_EQ(order(scene), "bdca");
    show("c", -1);
    EXPECT_EQ(order(scene), "cbda");
}

TEST_F(Scene, ATagKeepsItsTransformsUntilItIsGivenOthersOrHidden) {
    scene.show("master", {.tag = "a", .at_list = {"left"}}, {}, {});
    const ShownPtr first = scene.find("master", "a");
    show("a");
    EXPECT_EQ(scene.find("master", "a")->at_list, first->at_list);
    EXPECT_EQ(scene.find("master", "a")->placing, first->placing);

    scene.show("master", {.tag = "a", .at_list = {"right"}}, {}, {});
    EXPECT_NE(scene.find("master", "a")->placing, first->placing);
    EXPECT_EQ(scene.find("master", "a")->entrance, first->entrance);

    scene.hide("master", "a");
    show("a");
    EXPECT_TRUE(scene.find("master", "a")->at_list.empty());
    EXPECT_NE(scene.find("master", "a")->entrance, first->entrance);
}

TEST_F(Scene, ACopyIsUntouchedByLaterChanges) {
    show("a");
    const SceneLists before = scene;
    scene.clear("master");
    show("b");
    EXPECT_EQ(order(before), "a");
    EXPECT_EQ(order(scene), "b");
}

TEST_F(Scene, WhatIsTransientOrUnsavedGoesAlone) {
    show("a");
    scene.show("master", {.tag = "t", .transient = true}, {}, {});
    scene.show("master", {.tag = "u", .unsaved = true}, {}, {});
    scene.remove_transient();
    EXPECT_EQ(order(scene), "au");
    scene.remove_unsaved();
    EXPECT_EQ(order(scene), "a");
}

TEST_F(Scene, AnUnknownLayerIsAnErrorWithTheNearestName) {
    EXPECT_THAT([&] { scene.clear("screen"); }, testing::ThrowsMessage<GameError>(testing::HasSubstr("'screens'")));
}

}  // namespace
}  // namespace emaki
