#include "audio/filter.h"

#include <gmock/gmock.h>

#include "audio/sound_files.h"
#include "base/errors.h"

namespace emaki {
namespace {

double decibels_through(std::string_view recipe, double hertz) {
    std::vector<float> stereo;
    for (const float sample : tone(hertz, 48'000, 24'000)) stereo.insert(stereo.end(), 2, sample);
    make_filter(recipe)->apply(stereo);
    double power = 0;
    for (const float sample : std::span(stereo).last(24'000)) power += sample * sample / 24'000;
    return 10 * std::log10(power / 0.125);
}

TEST(AudioFilter, EachBiquadShapesTheSpectrumAsNamed) {
    EXPECT_NEAR(decibels_through("lowpass 1000 6 0", 1000), 6, 0.1);
    EXPECT_NEAR(decibels_through("lowpass 400 -3 0", 4000), -40, 1);
    EXPECT_NEAR(decibels_through("highpass 1000 -3 0", 100), -40, 1);
    EXPECT_NEAR(decibels_through("bandpass 1000 1 0", 1000), 0, 0.1);
    EXPECT_NEAR(decibels_through("bandpass 1000 1 0", 100), -20, 1);
    EXPECT_LT(decibels_through("notch 1000 1 0", 1000), -60);
    EXPECT_NEAR(decibels_through("allpass 1000 1 0", 700), 0, 0.1);
    EXPECT_NEAR(decibels_through("peaking 1000 1 9", 1000), 9, 0.1);
    EXPECT_NEAR(decibels_through("lowshelf 1000 1 9", 60), 9, 0.1);
    EXPECT_NEAR(decibels_through("lowshelf 1000 1 9", 10'000), 0, 0.1);
    EXPECT_NEAR(decibels_through("highshelf 1000 1 9", 10'000), 9, 0.1);
    EXPECT_NEAR(decibels_through("highshelf 1000 1 9", 60), 0, 0.1);
}

TEST(AudioFilter, ACombEchoesEachSideAtItsOwnDelay) {
    std::vector<float> stereo(4000);
    stereo[0] = stereo[1] = 1;

    make_filter("comb 0.01 0.02 0.5 1 sequence 0")->apply(stereo);

    EXPECT_THAT((std::array{stereo[0], stereo[960], stereo[961], stereo[1920], stereo[1921]}),
                testing::ElementsAre(1, 0.5, 0, 0.25, 0.5));
}

TEST(AudioFilter, RefusesDelaysOutOfRange) {
    EXPECT_THROW(static_cast<void>(make_filter("delay 11 0")), GameError);
    EXPECT_THROW(static_cast<void>(make_filter("comb 0.001 1 1 1 sequence 0")), GameError);
    EXPECT_THROW(static_cast<void>(make_filter("multiply nan")), GameError);
}

}  // namespace
}  // namespace emaki
