#include "audio/decoder.h"

#include <algorithm>

#include "audio/sound_files.h"
#include "base/errors.h"
#include "files/game_files.h"
#include "support/temp_folder.h"

namespace emaki {
namespace {

std::vector<float> read_frames(AudioDecoder& decoder, std::size_t most) {
    std::vector<float> stereo(2 * most);
    std::size_t done = 0;
    while (done < most) {
        const std::size_t frames = decoder.read(std::span(stereo).subspan(2 * done));
        if (frames == 0) break;
        done += frames;
    }
    stereo.resize(2 * done);
    return stereo;
}

struct Format {
    const char* name;
    int code;
    int rate;
};

std::ostream& operator<<(std::ostream& out, const Format& format) { return out << format.name; }

class EachFormat : public testing::TestWithParam<Format> {
protected:
    static constexpr int kFrames = 60'001;

    /// A rising tone on the left and silence on the right, under a name that misleads.
    void SetUp() override {
        for (int frame = 0; frame < kFrames; ++frame) {
            source_.insert(source_.end(), {tone_at(300 + frame / 200.0, 1.0 * frame / GetParam().rate), 0});
        }
        write_sound(file_, source_, GetParam().rate, 2, GetParam().code);
    }

    TempFolder folder_;
    std::filesystem::path file_ = folder_.path() / "sound.m4a";
    std::vector<float> source_;
};

TEST_P(EachFormat, DecodesEveryFrameInItsPlace) {
    const auto decoder = open_audio(file_source(file_));
    const std::vector<float> decoded = read_frames(*decoder, 2 * kFrames);

    EXPECT_EQ(decoder->rate(), GetParam().rate);
    EXPECT_EQ(decoder->length(), kFrames);
    ASSERT_EQ(decoded.size(), source_.size());
    double error = 0;
    for (std::size_t at = 0; at < decoded.size(); ++at) error += std::abs(decoded[at] - source_[at]);
    EXPECT_LT(error / kFrames, 0.015);  // A shift by one frame makes it 0.025.
}

TEST_P(EachFormat, SeeksToTheSample) {
    const auto decoder = open_audio(file_source(file_));
    const std::vector<float> straight = read_frames(*decoder, kFrames);

    for (const int frame : {31'337, 0, 59'000, 1, 12'345, 47'999}) {
        ASSERT_TRUE(decoder->seek(frame));
        const std::vector<float> part = read_frames(*decoder, 500);
        ASSERT_EQ(part.size(), 1000);
        for (int at = 0; at < 1000; ++at) ASSERT_NEAR(part[at], straight[2 * frame + at], 1e-3) << frame;
    }
}

TEST_P(EachFormat, RefusesOrShortensAFileThatIsCutOff) {
    const std::string bytes = read_file(file_);
    for (const std::size_t size : {std::size_t{0}, std::size_t{4}, std::size_t{40}, bytes.size() / 2}) {
        std::size_t frames = 0;
        try {
            frames = read_frames(*open_audio(memory_source(bytes.substr(0, size))), kFrames).size() / 2;
        } catch (const GameError& error) {
            EXPECT_STRNE(error.what(), "");
        }
        EXPECT_LT(frames, kFrames) << size;
    }
}

INSTANTIATE_TEST_SUITE_P(Decoder, EachFormat,
                         testing::Values(Format{"Vorbis", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 44'100},
                                         Format{"Opus", SF_FORMAT_OGG | SF_FORMAT_OPUS, 48'000},
                                         Format{"Mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44'100},
                                         Format{"Flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 32'000},
                                         Format{"Wav", SF_FORMAT_WAV | SF_FORMAT_PCM_24, 22'050}),
                         testing::PrintToStringParamName());

TEST(Decoder, LooksPastAnId3Tag) {
    const TempFolder folder;
    const std::string tag = std::string("ID3\3\0\0\0\0\1\0", 10) + std::string(128, '\0');
    for (const int format : {SF_FORMAT_FLAC | SF_FORMAT_PCM_16, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}) {
        write_sound(folder.path() / "plain", tone(440, 44'100, 9000), 44'100, 1, format);

        const auto decoder = open_audio(memory_source(tag + read_file(folder.path() / "plain")));

        EXPECT_EQ(read_frames(*decoder, 10'000).size(), 2 * 9000);
    }
}

TEST(Decoder, SendsTheCentreOfSurroundSoundToBothSides) {
    const TempFolder folder;
    write_sound(folder.path() / "six.wav", {0.1F, 0.2F, 0.5F, 0.9F, 0, 0}, 48'000, 6);

    const std::vector<float> frame = read_frames(*open_audio(file_source(folder.path() / "six.wav")), 1);

    EXPECT_NEAR(frame[0], 0.1 + 0.3536, 1e-3);
    EXPECT_NEAR(frame[1], 0.2 + 0.3536, 1e-3);
}

}  // namespace
}  // namespace emaki
