#include "scene/warpers.h"

#include <gmock/gmock.h>

#include <cmath>

#include "base/errors.h"
#include "scene/fake_function.h"

namespace emaki {
namespace {

constexpr const char* kFamilies[] = {"",      "_quad", "_cubic", "_quart",   "_quint",
                                     "_expo", "_circ", "_back",  "_elastic", "_bounce"};

/// The lowest and the highest progress on the way.
std::pair<double, double> reach_of(const char* warper) {
    std::pair reach{0.0, 0.0};
    for (int step = 0; step <= 100; ++step) {
        const double progress = warp(warper, step / 100.0);
        reach = {std::min(reach.first, progress), std::max(reach.second, progress)};
    }
    return reach;
}

TEST(Warpers, TheStockOnesAreThoseOfTheManual) {
    std::vector<std::string> names{"linear", "pause"};
    for (const std::string family : kFamilies)
        names.insert(names.end(), {"ease" + family, "easein" + family, "easeout" + family});
    EXPECT_THAT(warper_names(), testing::UnorderedElementsAreArray(names));
}

TEST(Warpers, EachRunsFromZeroToOne) {
    // An exponential curve starts at 2 to the -10.
    for (const std::string& name : warper_names()) {
        EXPECT_NEAR(warp(name, 0), 0, 1e-3) << name;
        EXPECT_NEAR(warp(name, 1), 1, 1e-3) << name;
    }
}

TEST(Warpers, EaseoutStartsSlowlyByTheCurveOfItsName) {
    EXPECT_DOUBLE_EQ(warp("easeout_quad", 0.5), 1.0 / 4);
    EXPECT_DOUBLE_EQ(warp("easeout_cubic", 0.5), 1.0 / 8);
    EXPECT_DOUBLE_EQ(warp("easeout_quart", 0.5), 1.0 / 16);
    EXPECT_DOUBLE_EQ(warp("easeout_quint", 0.5), 1.0 / 32);
    EXPECT_NEAR(warp("easeout_expo", 0.9), 0.5, 1e-9);
    EXPECT_NEAR(warp("easeout_circ", 0.6), 0.2, 1e-9);
    EXPECT_NEAR(warp("easeout", 2.0 / 3), 0.5, 1e-9);
}

TEST(Warpers, EaseinIsEaseoutBackwardsAndEaseIsOneThenTheOther) {
    for (const std::string family : kFamilies) {
        EXPECT_NEAR(warp("easein" + family, 0.3), 1 - warp("easeout" + family, 0.7), 1e-9) << family;
        EXPECT_NEAR(warp("ease" + family, 0.8), 1 - warp("ease" + family, 0.2), 1e-9) << family;
        EXPECT_NEAR(warp("ease" + family, 0.5), 0.5, 1e-3) << family;
    }
    EXPECT_DOUBLE_EQ(warp("ease_quad", 0.25), 1.0 / 8);
    EXPECT_NEAR(warp("ease", 1.0 / 3), 1.0 / 4, 1e-9);
}

TEST(Warpers, BackAndElasticOvershootButBounceDoesNot) {
    EXPECT_NEAR(reach_of("easein_back").second, 1.1, 0.01);
    EXPECT_LT(reach_of("easeout_elastic").first, -0.1);
    EXPECT_NEAR(reach_of("easein_bounce").first, 0, 1e-9);
    EXPECT_NEAR(reach_of("easein_bounce").second, 1, 1e-9);
}

TEST(Warpers, NoneIsLinearAndPauseWaitsForTheEnd) {
    EXPECT_EQ(warp({}, 0.3), 0.3);
    EXPECT_EQ(warp("linear", 0.3), 0.3);
    EXPECT_EQ(warp("pause", 0.99), 0);
}

TEST(Warpers, AnAuthorsFunctionMustGiveAFiniteNumber) {
    EXPECT_EQ(warp(function_of([](double t) { return Value(1 - t); }), 0.25), 0.75);
    EXPECT_THROW(warp(function_of([](double /*t*/) { return Value(); }), 0.25), GameError);
    EXPECT_THROW(warp(function_of([](double /*t*/) { return Value(std::nan("")); }), 0.25), GameError);
    EXPECT_THROW(warp("sideways", 0.25), GameError);
}

}  // namespace
}  // namespace emaki
