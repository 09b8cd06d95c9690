#include "audio/decoder.h"

#include <algorithm>

#include "audio/sound_files.h"
#include "base/errors.h"
#include "files/game_files.h"
#include "support/clips.h"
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

    EXPECT_NEAR(frame[0], (0.1 + 0.3536) / 2.4142, 1e-3);
    EXPECT_NEAR(frame[1], (0.2 + 0.3536) / 2.4142, 1e-3);
}

TEST(Decoder, SurroundSoundAtFullScaleDoesNotClip) {
    const TempFolder folder;
    for (int channels = 3; channels <= 8; ++channels) {
        write_sound(folder.path() / "loud.wav", std::vector(channels, 1.0F), 48'000, channels);

        const std::vector<float> frame = read_frames(*open_audio(file_source(folder.path() / "loud.wav")), 1);

        EXPECT_NEAR(frame[0], 1, 1e-6) << channels;
        EXPECT_NEAR(frame[1], 1, 1e-6) << channels;
    }
}

std::string encoded_tone(double hertz, int rate, int frames, int format) {
    const TempFolder folder;
    write_sound(folder.path() / "tone", tone(hertz, rate, frames), rate, 1, format);
    return read_file(folder.path() / "tone");
}

/// Returns all of the sound.
std::vector<float> expect_length_and_exact_seeks(AudioDecoder& decoder, std::size_t length) {
    EXPECT_EQ(decoder.length(), length);
    std::vector<float> straight = read_frames(decoder, 2 * length);
    EXPECT_EQ(straight.size(), 2 * length);
    for (const std::size_t frame :
         {length - 500, std::size_t{0}, length / 2, std::size_t{23'900}, std::size_t{24'000}}) {
        EXPECT_TRUE(decoder.seek(frame)) << frame;
        const std::vector<float> part = read_frames(decoder, 500);
        EXPECT_EQ(part.size(), 1000) << frame;
        float worst = 0;
        for (std::size_t at = 0; at < part.size(); ++at) {
            worst = std::max(worst, std::abs(part[at] - straight.at(2 * frame + at)));
        }
        EXPECT_LT(worst, 1e-3) << frame;
    }
    return straight;
}

constexpr int kVorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
constexpr int kOpus = SF_FORMAT_OGG | SF_FORMAT_OPUS;

TEST(Decoder, PlaysEachLinkOfAChainedOggAtItsOwnRate) {
    for (const auto& [format, rate] :
         {std::pair(kVorbis, 48'000), {kVorbis, 22'050}, {kOpus, 48'000}, {kOpus, 24'000}}) {
        SCOPED_TRACE(testing::Message() << format << " at " << rate);
        const auto decoder = open_audio(
            memory_source(encoded_tone(400, 48'000, 24'000, format) + encoded_tone(1000, rate, rate, format)));

        EXPECT_EQ(decoder->rate(), 48'000);
        const std::vector<float> sound = expect_length_and_exact_seeks(*decoder, 72'000);
        ASSERT_EQ(sound.size(), 144'000);
        EXPECT_NEAR(hertz_of(std::span(sound).first(48'000)), 400, 10);
        EXPECT_NEAR(hertz_of(std::span(sound).last(90'000)), 1000, 10);
    }
}

TEST(Decoder, AnOggJoinedToItselfIsTwiceAsLongDespiteATagBetween) {
    const std::string link = encoded_tone(400, 44'100, 24'000, kVorbis);
    const auto decoder = open_audio(memory_source(link + "TAG" + std::string(125, ' ') + link));

    EXPECT_EQ(decoder->rate(), 44'100);
    expect_length_and_exact_seeks(*decoder, 48'000);
}

TEST(Decoder, AChainEndsAtADamagedLinkAndHasALimit) {
    const std::string link = encoded_tone(400, 44'100, 1000, kVorbis);
    EXPECT_EQ(open_audio(memory_source(link + link.substr(0, 100)))->length(), 1000);

    std::string endless;
    for (int count = 0; count < 1001; ++count) endless += link;
    EXPECT_THROW((void)open_audio(memory_source(endless)), GameError);
}

TEST(Decoder, CountsTheFramesOfAFlacThatStatesNoLength) {
    std::string bytes = encoded_tone(400, 44'100, 60'001, SF_FORMAT_FLAC | SF_FORMAT_PCM_16);
    const std::vector<float> stated = read_frames(*open_audio(memory_source(bytes)), 60'001);
    constexpr std::size_t kLengthOffset = 22;
    bytes.replace(kLengthOffset, 4, 4, '\0');

    EXPECT_EQ(expect_length_and_exact_seeks(*open_audio(memory_source(bytes)), 60'001), stated);
}

}  // namespace
}  // namespace emaki
