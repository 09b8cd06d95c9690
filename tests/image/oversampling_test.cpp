#include "image/oversampling.h"

#include "image/image_fixture.h"

namespace emaki {
namespace {

class Variants : public testing::Test {
protected:
    Variants() {
        for (const char* name : {"a.png", "a@2.png", "a@3.png", "a@4.png", "b.png", "b@3.png", "only@3.png"}) {
            folder_.write(std::string("images/") + name, "");
        }
        folder_.write("tl/french/images/a.png", "");
        files_.rescan();
    }

    std::string chosen(std::string_view key, float scale) {
        oversampling_.set_window_scale(scale);
        return oversampling_.choose(files_, key);
    }

    TempFolder folder_;
    GameFiles files_{folder_.path()};
    AutomaticOversampling oversampling_;
};

TEST_F(Variants, FollowTheScaleOfTheWindow) {
    EXPECT_EQ(chosen("a.png", 1), "a.png");
    EXPECT_EQ(chosen("a.png", 1.01F), "a@2.png");
    EXPECT_EQ(chosen("images/a.png?7", 2), "images/a@2.png?7");
    EXPECT_EQ(chosen("a.png", 2.01F), "a@4.png");
    EXPECT_EQ(chosen("b.png", 2), "b.png");
    EXPECT_EQ(chosen("b.png", 9), "b@3.png");
}

TEST_F(Variants, KeepWithinTheLimit) {
    oversampling_.set_limit(3);
    EXPECT_EQ(chosen("a.png", 4), "a@3.png");
    oversampling_.set_limit(0);
    EXPECT_EQ(chosen("a.png", 4), "a.png");
    EXPECT_EQ(chosen("only.png", 4), "only.png");
}

TEST_F(Variants, StandInForAMissingFileAtAnyScale) {
    for (const float scale : {0.5F, 2.0F, 3.0F}) EXPECT_EQ(chosen("only.png", scale), "only@3.png");
    EXPECT_EQ(chosen("none.png", 2), "none.png");
}

TEST_F(Variants, LeaveOpsAndOversampledAndTranslatedFilesAlone) {
    EXPECT_EQ(chosen("a@2.png", 4), "a@2.png");
    EXPECT_EQ(chosen(op("scale", "a.png", "4|4"), 4), op("scale", "a.png", "4|4"));
    files_.set_language("french");
    EXPECT_EQ(chosen("a.png", 4), "a.png");
}

}  // namespace
}  // namespace emaki
