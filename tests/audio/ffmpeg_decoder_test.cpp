#include <gtest/gtest.h>

#include "audio/decoder.h"
#include "audio/sound_files.h"
#include "support/clips.h"
#include "support/temp_folder.h"

namespace emaki {
namespace {

constexpr int kRate = 44'100;
constexpr int kFrames = 100'003;

struct RareFormat {
    const char* name;
    const char* arguments;
    float tolerance;
};

class RareCodec : public testing::TestWithParam<RareFormat> {
protected:
    RareCodec() {
        write_sound(folder_.path() / "tone.wav", tone(440, kRate, kFrames), kRate);
        encode("-i '" + (folder_.path() / "tone.wav").generic_string() + "' " + GetParam().arguments,
               folder_.path() / "sound");
        decoder_ = open_audio(file_source(folder_.path() / "sound"));
    }

    /// Reads on from `frame` to `end`, and returns the furthest that a sample is from the tone.
    float error_between(std::int64_t frame, std::int64_t end) {
        float worst = 0;
        for (std::array<float, 2> sides{}; frame < end; ++frame) {
            if (decoder_->read(sides) != 1) return 1;
            for (const float side : sides) {
                worst = std::max(worst, std::abs(side - tone_at(440, static_cast<double>(frame) / kRate)));
            }
        }
        return worst;
    }

    TempFolder folder_;
    std::unique_ptr<AudioDecoder> decoder_;
};

TEST_P(RareCodec, HasItsExactLengthAndSeeksToTheSample) {
    EXPECT_EQ(decoder_->rate(), kRate);
    EXPECT_EQ(decoder_->length(), kFrames);

    // One sample out would be 0.03 wrong.
    for (const int frame : {70'001, 5000, 33'333, 95'000}) {
        ASSERT_TRUE(decoder_->seek(frame));
        EXPECT_LT(error_between(frame, frame + 2000), GetParam().tolerance) << frame;
    }
    ASSERT_TRUE(decoder_->seek(0));
    EXPECT_LT(error_between(0, kFrames), 0.2);
    std::array<float, 2> sides{};
    EXPECT_EQ(decoder_->read(sides), 0);
}

INSTANTIATE_TEST_SUITE_P(, RareCodec,
                         testing::Values(RareFormat{"aac", "-c:a aac -b:a 192k -f ipod", 0.015F},
                                         RareFormat{"alac", "-c:a alac -f ipod", 1e-4F},
                                         RareFormat{"wavpack", "-f wv", 1e-4F}),
                         [](const auto& info) { return std::string(info.param.name); });

}  // namespace
}  // namespace emaki
