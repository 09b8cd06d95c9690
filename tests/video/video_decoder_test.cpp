#include "video/video_decoder.h"

#include <gmock/gmock.h>

#include "audio/audio_system.h"
#include "base/clock.h"
#include "base/log.h"
#include "files/game_files.h"
#include "support/clips.h"
#include "support/hand_output.h"
#include "support/temp_folder.h"

namespace emaki {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Videos : public testing::Test {
protected:
    void play(const std::string& name, bool loop = false) {
        files_.rescan();
        audio_.play("movie", {name}, {.loop = loop});
        audio_.pump();
    }

    /// Hears the video up to `seconds` after it began, and returns the last 50 ms of that.
    std::vector<float> hear_until(double seconds) {
        std::vector<float> stereo(2 * (std::llround(seconds * kMixRate) - heard_));
        source_(stereo);
        heard_ += std::ssize(stereo) / 2;
        clock_.set(clock_.now() + 100);  // The card has played all that it was given.
        return {stereo.end() - kMixRate / 10, stereo.end()};
    }

    /// The number that is drawn on the frame for what has been heard; -1 if there is none.
    long frame_number() {
        const VideoMoment moment = audio_.video_moment("movie");
        if (!moment.video) return -1;
        const VideoPlace place{moment.round, moment.seconds};
        if (!decoder_) decoder_ = make_video_decoder(moment.video, FrameUse::kColor, place, log_);
        const auto frame = decoder_->frame_at(place, std::chrono::minutes(1));
        if (!frame) return -1;
        const auto digit = [&](int x) { return std::lround((frame->picture->at(x, 24) & 255) / 20.0); };
        return digit(69) * 10 + digit(10);
    }

    TempFolder game_;
    GameFiles files_{game_.path()};
    ManualClock clock_;
    std::vector<std::string> warnings_;
    Log log_{[this](const Diagnostic& warning) { warnings_.push_back(warning.text()); }};
    AudioOutput::Source source_;
    AudioSystem audio_{files_, clock_, log_, std::make_unique<HandOutput>(source_)};
    std::int64_t heard_ = 0;
    std::unique_ptr<VideoDecoder> decoder_;
};

struct Format {
    const char* extension;
    const char* codecs;
};

class EachFormat : public Videos, public testing::WithParamInterface<Format> {
protected:
    EachFormat() {
        // No name says what the file holds.
        const auto made = game_.path() / (std::string("made.") + GetParam().extension);
        encode(kCountingPictures + kRisingTones + GetParam().codecs, made);
        std::filesystem::rename(made, game_.path() / "clip");
    }
};

TEST_P(EachFormat, ShowsTheRightFrameWithTheRightToneThroughALoop) {
    play("clip", true);
    const double length = audio_.get_duration("movie");
    EXPECT_NEAR(length, 5, 0.1);

    for (const double round : {0.0, length}) {
        // The last step is long enough to need a seek.
        for (const int frame : {3, 22, 28, 123}) {
            const double seconds = (frame + 0.5) / 25;
            EXPECT_NEAR(hertz_of(hear_until(round + seconds)), 400 * (1 + std::floor(seconds)), 25) << seconds;
            EXPECT_EQ(frame_number(), frame);
        }
    }
    EXPECT_THAT(warnings_, IsEmpty());
}

TEST_P(EachFormat, PlaysAPart) {
    play("<from 3.5 to 4.5>clip");

    EXPECT_NEAR(hertz_of(hear_until(0.08)), 1600, 25);
    EXPECT_EQ(frame_number(), 89);
    hear_until(1.01);
    EXPECT_EQ(frame_number(), -1);
}

INSTANTIATE_TEST_SUITE_P(, EachFormat,
                         testing::Values(Format{"webm", "-c:v libvpx-vp9 -g 30 -lossless 1 -c:a libopus"},
                                         Format{"mkv", "-c:v libvpx -g 30 -crf 4 -qmax 4 -c:a libvorbis"},
                                         Format{"ogv", "-c:v libtheora -q:v 10 -c:a libvorbis"},
                                         Format{"avi", "-c:v mpeg4 -q:v 1 -c:a pcm_s16le"},
                                         Format{"mp4", "-c:v libx264 -g 30 -crf 5 -c:a aac"},
                                         Format{"mpg", "-c:v mpeg2video -q:v 1 -bf 2 -c:a mp2"}),
                         [](const auto& info) { return std::string(info.param.extension); });

TEST_F(Videos, OneWithNoSoundKeepsTimeInSilence) {
    encode(kCountingPictures + "-c:v ffv1", game_.path() / "mute.mkv");
    play("mute.mkv");

    EXPECT_THAT(hear_until(1.02), testing::Each(0));
    EXPECT_EQ(frame_number(), 25);
    EXPECT_EQ(audio_.get_duration("movie"), 5);
}

TEST_F(Videos, OneThatIsCutShortHoldsItsLastFrameAndWarns) {
    encode(kCountingPictures + "-c:v ffv1", game_.path() / "whole.mkv");
    const std::string bytes = read_file(game_.path() / "whole.mkv");
    game_.write("cut.mkv", bytes.substr(0, bytes.size() / 3));
    play("cut.mkv");
    hear_until(2.9);

    EXPECT_THAT(frame_number(), testing::AllOf(testing::Gt(10), testing::Lt(50)));
    EXPECT_THAT(warnings_, ElementsAre(HasSubstr("the pictures of 'cut.mkv' end early")));
}

TEST_F(Videos, APlaylistOfOtherFilesIsRefused) {
    encode(kCountingPictures + "-c:v mpeg2video", game_.path() / "part.ts");
    const std::string part = (game_.path() / "part.ts").string();
    game_.write("a.webm", "#EXTM3U\n#EXT-X-TARGETDURATION:5\n#EXTINF:5,\n" + part + "\n#EXT-X-ENDLIST\n");
    game_.write("b.webm", "ffconcat version 1.0\nfile part.ts\n");

    for (const char* name : {"a.webm", "b.webm"}) play(name);

    const auto refusal = HasSubstr("not in a format that Emaki plays");
    EXPECT_THAT(warnings_, ElementsAre(refusal, refusal));
    EXPECT_EQ(audio_.get_playing("movie"), std::nullopt);
}

TEST_F(Videos, OneLargerThanAPictureMayBeIsRefused) {
    encode("-f lavfi -i color=s=16386x2:d=0.04 -c:v ffv1", game_.path() / "wide.mkv");
    play("wide.mkv");

    EXPECT_THAT(warnings_, ElementsAre(HasSubstr("cannot play 'wide.mkv': 16386x2 is past the limit")));
}

}  // namespace
}  // namespace emaki
