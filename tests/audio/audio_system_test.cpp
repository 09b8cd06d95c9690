#include "audio/audio_system.h"

#include <SDL.h>
#include <gmock/gmock.h>

#include <array>
#include <atomic>
#include <thread>

#include "audio/sound_files.h"
#include "base/clock.h"
#include "base/errors.h"
#include "base/log.h"
#include "files/game_files.h"
#include "support/hand_output.h"
#include "support/temp_folder.h"

namespace emaki {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// In these tests a sample is a whole number of thousandths, and times are a few frames.
constexpr double kFrame = 1.0 / kMixRate;

class AudioFiles : public testing::Test {
protected:
    AudioFiles() {
        write_sound(game_.path() / "audio/a.wav", {0.001F, 0.002F, 0.003F});
        write_sound(game_.path() / "b.wav", {0.010F, 0.020F});
        write_sound(game_.path() / "flat.wav", std::vector(100, 0.4F));
        std::vector<float> count(1000);
        for (int frame = 0; frame < 1000; ++frame) count[frame] = static_cast<float>(frame) / 1000;
        write_sound(game_.path() / "count.wav", count);
    }

    TempFolder game_;
    GameFiles files_{game_.path()};
    ManualClock clock_;
    std::vector<std::string> warnings_;
    Log log_{[this](const Diagnostic& warning) { warnings_.push_back(warning.text()); }};
};

class Mixing : public AudioFiles {
protected:
    std::vector<float> pull(std::size_t frames) {
        audio_.pump();
        std::vector<float> stereo(2 * frames);
        playing_ = source_ && source_(stereo);
        return stereo;
    }

    std::vector<long> hear(std::size_t frames, int side = 0) {
        const std::vector<float> stereo = pull(frames);
        std::vector<long> levels(frames);
        for (std::size_t frame = 0; frame < frames; ++frame)
            levels[frame] = std::lround(stereo[2 * frame + side] * 1e3);
        return levels;
    }

    AudioOutput::Source source_;
    bool playing_ = false;
    AudioSystem audio_{files_, clock_, log_, std::make_unique<HandOutput>(source_)};
};

using Levels = std::vector<long>;

TEST_F(Mixing, ALongPlaylistOpensItsLaterFilesWhenItReachesThem) {
    std::vector<std::string> files(100, "b.wav");
    files.emplace_back("a.wav");
    audio_.play("music", files);
    std::filesystem::remove(game_.path() / "audio/a.wav");
    write_sound(game_.path() / "audio/a.wav", {0.004F, 0.005F, 0.006F});
    for (int round = 0; round < 2; ++round) {
        for (int file = 0; file < 100; ++file) ASSERT_THAT(hear(2), ElementsAre(10, 20));
        EXPECT_THAT(hear(3), ElementsAre(4, 5, 6));
    }
    EXPECT_THAT(warnings_, IsEmpty());
}

TEST_F(Mixing, AFilterWaitsForTheNextPlayAndRingsOnAfterIt) {
    audio_.play("sound", {"b.wav"});
    audio_.set_filter("sound", "mix 2 multiply 2 delay 0.0000625 0.0000625", false);
    EXPECT_THAT(hear(3), ElementsAre(10, 20, 0));

    audio_.play("sound", {"b.wav"});
    EXPECT_THAT(hear(2), ElementsAre(20, 40));
    EXPECT_THAT(hear(4), ElementsAre(0, 10, 20, 0));
}

TEST_F(Mixing, AReplacedFilterFadesInAndIsRolledBack) {
    audio_.play("music", {"flat.wav"});
    const auto before = audio_.state();
    audio_.set_filter("music", "multiply 0.5", true, 2 * kFrame);
    EXPECT_THAT(hear(4), ElementsAre(400, 300, 200, 200));

    audio_.restore(*before);
    EXPECT_EQ(hear(1000).back(), 400);
}

TEST_F(Mixing, OtherChannelsMakeWayForAnEmphasizedOne) {
    audio_.configure({.emphasized = {"voice"}, .emphasis_volume = 0.5, .emphasis_time = 2 * kFrame});
    audio_.play("music", {"flat.wav"});
    audio_.play("voice", {"a.wav"});

    EXPECT_THAT(hear(3), ElementsAre(401, 302, 203));
    EXPECT_THAT(hear(3), ElementsAre(200, 300, 400));
}

TEST_F(Mixing, ABackdropVolumeSparesTheVoiceMixer) {
    audio_.configure({.backdrop_volume = 0.5});
    audio_.play("music", {"flat.wav"});
    audio_.play("voice", {"a.wav"});

    EXPECT_THAT(hear(3), ElementsAre(201, 202, 203));
}

TEST_F(Mixing, MonoSendsOneSideToBoth) {
    audio_.configure({.mono = true});
    audio_.set_pan("music", -1);
    audio_.play("music", {"flat.wav"});

    EXPECT_THAT(hear(2, 1), Each(200));
}

TEST_F(Mixing, AMinimizedWindowHoldsTheSoundIfThePlayerWishes) {
    audio_.play("music", {"count.wav"});
    audio_.note_window(true, true);
    EXPECT_THAT(hear(2), ElementsAre(0, 1));

    audio_.configure({.when_minimized = false});
    audio_.note_window(true, true);
    EXPECT_THAT(hear(2), Each(0));
    audio_.note_window(false, true);
    EXPECT_THAT(hear(2), ElementsAre(2, 3));
}

TEST_F(Mixing, ASilentGameNeverStartsTheOutput) {
    audio_.set_pause("music", false);
    audio_.play("music", {"a.wav"});
    audio_.stop("music", 4);
    audio_.pump();

    EXPECT_FALSE(source_);
}

TEST_F(Mixing, ASoundPlaysOnceAndLetsTheOutputSleep) {
    audio_.play("sound", {"a.wav", "b.wav"});

    EXPECT_EQ(hear(3), (Levels{1, 2, 3}));
    EXPECT_EQ(audio_.get_playing("sound"), "b.wav");
    EXPECT_TRUE(playing_);
    EXPECT_EQ(hear(4, /*side=*/1), (Levels{10, 20, 0, 0}));
    EXPECT_EQ(audio_.get_playing("sound"), std::nullopt);
    EXPECT_FALSE(playing_);
}

TEST_F(Mixing, MusicLoopsItsListWithoutAGap) {
    audio_.play("music", {"a.wav", "b.wav"});

    EXPECT_EQ(hear(11), (Levels{1, 2, 3, 10, 20, 1, 2, 3, 10, 20, 1}));
    EXPECT_THAT(audio_.get_loop("music"), ElementsAre("a.wav", "b.wav"));
}

TEST_F(Mixing, PartsOfAFileAreExactToTheSample) {
    audio_.play("music", {"<from 0.01 to 0.0100625>count.wav"});
    EXPECT_EQ(hear(5), (Levels{480, 481, 482, 480, 481}));

    audio_.play("music", {"<to .0001042 loop 0.0000625>count.wav", "<silence 0.0000417>"}, {.fadeout = 0});
    EXPECT_EQ(hear(13), (Levels{0, 1, 2, 3, 4, 0, 0, 3, 4, 0, 0, 3, 4}));
}

TEST_F(Mixing, ALoopAtAnotherRateKeepsItsPitchAndHasNoSeam) {
    for (const int rate : {8000, 22'050, 44'100, 96'000}) {
        write_sound(game_.path() / "tone.wav", tone(1000, rate, rate / 50), rate);
        audio_.play("music", {"tone.wav"}, {.fadeout = 0});
        pull(333);

        for (int block = 1; block < 20; ++block) {
            const std::vector<float> stereo = pull(333);
            for (int frame = 0; frame < 333; ++frame) {
                const double seconds = (block * 333 + frame) * kFrame - 16.0 / rate;
                ASSERT_NEAR(stereo[2 * frame], tone_at(1000, seconds), 1e-3) << rate << " Hz, block " << block;
            }
        }
    }
}

TEST_F(Mixing, TheOldTrackFadesOutAndThenTheNewOneIn) {
    audio_.play("music", {"flat.wav"});
    hear(1);
    audio_.play("music", {"<to 0.0000625>flat.wav"}, {.fadein = 2 * kFrame, .fadeout = 4 * kFrame});

    EXPECT_EQ(audio_.get_playing("music"), "flat.wav");
    EXPECT_EQ(hear(10), (Levels{400, 300, 200, 100, 0, 200, 400, 400, 400, 400}));
}

TEST_F(Mixing, OnlyATightFadeOutlastsItsFile) {
    for (const bool tight : {true, false}) {
        audio_.play("music", {"flat.wav"}, {.tight = tight});
        hear(98);
        audio_.stop("music", 4 * kFrame);

        EXPECT_THAT(audio_.get_loop("music"), IsEmpty());
        EXPECT_EQ(hear(5), tight ? (Levels{400, 300, 200, 100, 0}) : (Levels{400, 300, 0, 0, 0}));
    }
}

TEST_F(Mixing, ALongFadeOutIsNotCutShortByThePlayAfterIt) {
    audio_.play("music", {"flat.wav"});
    hear(1);
    audio_.stop("music", 4 * kFrame);
    audio_.play("music", {"a.wav"}, {.fadeout = kFrame});

    EXPECT_EQ(hear(6), (Levels{400, 300, 200, 100, 1, 2}));
}

TEST_F(Mixing, AQueuedTrackFollowsTheLoopAndReplacesIt) {
    audio_.play("music", {"a.wav"});
    hear(4);
    audio_.queue("music", {"b.wav"});

    EXPECT_THAT(audio_.get_loop("music"), ElementsAre("b.wav"));
    EXPECT_EQ(hear(6), (Levels{2, 3, 10, 20, 10, 20}));
}

TEST_F(Mixing, QueueClearsOnlyWhatAnEarlierInteractionQueued) {
    audio_.play("sound", {"a.wav"});
    audio_.queue("sound", {"flat.wav"});
    hear(1);
    audio_.queue("sound", {"b.wav"});
    audio_.queue("sound", {"b.wav"}, {.relative_volume = 0.5});
    hear(1);
    audio_.queue("sound", {"a.wav"}, {.clear_queue = false});

    EXPECT_EQ(hear(9), (Levels{3, 10, 20, 5, 10, 1, 2, 3, 0}));
}

TEST_F(Mixing, IfChangedLeavesTheSameTrackPlaying) {
    audio_.play("music", {"a.wav"});
    hear(1);
    audio_.play("music", {"a.wav", "b.wav"}, {.fadeout = 0, .if_changed = true});
    EXPECT_EQ(hear(5), (Levels{2, 3, 10, 20, 1}));

    audio_.play("music", {"b.wav"}, {.fadeout = 0, .if_changed = true});
    EXPECT_EQ(hear(2), (Levels{10, 20}));
}

TEST_F(Mixing, TheAudioChannelOverlapsSoundsAndTheSumIsClipped) {
    audio_.play("audio", {"a.wav"});
    hear(1);
    audio_.play("audio", {"b.wav"});
    EXPECT_EQ(hear(3), (Levels{12, 23, 0}));

    for (int sound = 0; sound < 3; ++sound) audio_.play("audio", {"flat.wav"});
    EXPECT_EQ(hear(1), Levels{1000});
}

TEST_F(Mixing, AllFiveVolumesMultiply) {
    audio_.register_channel("rain", {.mixer = "weather", .file_suffix = ".wav"});
    audio_.set_mixer_volume("main", 0.8);
    audio_.set_mixer_volume("weather", 0.5);
    audio_.set_mixer_volume("sfx", 0);
    audio_.set_volume("rain", 0.5);
    audio_.play("rain", {"<volume 0.5>flat"}, {.relative_volume = 0.25});

    EXPECT_EQ(hear(1), Levels{10});
    EXPECT_THAT(audio_.mixers(), ElementsAre("music", "sfx", "voice", "weather"));
}

TEST_F(Mixing, VolumeAndPanMoveOverTheirDelay) {
    audio_.play("music", {"flat.wav"});
    audio_.set_volume("music", 0.5, 2 * kFrame);
    EXPECT_EQ(hear(4), (Levels{400, 300, 200, 200}));

    audio_.set_pan("music", 1, 2 * kFrame);
    EXPECT_EQ(hear(3), (Levels{200, 100, 0}));
    EXPECT_EQ(hear(1, /*side=*/1), Levels{200});
}

TEST_F(Mixing, MuteLosesTimeAndPauseDoesNot) {
    audio_.play("music", {"count.wav"});
    audio_.set_mixer_mute("music", true);
    EXPECT_THAT(hear(10), Each(0));
    audio_.set_mixer_mute("music", false);
    audio_.set_pause("music", true);
    EXPECT_THAT(hear(10), Each(0));
    audio_.set_pause("music", false);

    EXPECT_EQ(hear(2), (Levels{10, 11}));
}

TEST_F(Mixing, LoopingChannelsStartTogetherOrInSync) {
    audio_.register_channel("layer", {.loop = true});
    audio_.play("music", {"flat.wav"});
    hear(1);
    audio_.play("music", {"count.wav"}, {.fadeout = 2 * kFrame});
    audio_.play("layer", {"b.wav"});
    EXPECT_EQ(hear(5), (Levels{400, 200, 10, 21, 12}));

    audio_.play("layer", {"<sync music>count.wav"}, {.fadeout = 0});
    EXPECT_EQ(hear(2), (Levels{3 + 3, 4 + 4}));
}

TEST_F(Mixing, MissingAndBrokenFilesWarnOnceAndArePassedOver) {
    game_.write("broken.ogg", "<html>Not found</html>");
    for (int time = 0; time < 2; ++time) audio_.play("music", {"gone.ogg", "b.wav", "broken.ogg"});

    EXPECT_EQ(hear(4), (Levels{10, 20, 10, 20}));
    EXPECT_THAT(warnings_, ElementsAre("cannot play 'gone.ogg': there is no such file",
                                       "cannot play 'broken.ogg': it is not Vorbis, Opus, MP3, FLAC, WAV or M4A"));
}

TEST_F(Mixing, AFileThatShrinksWhileItPlaysEndsEarly) {
    audio_.play("sound", {"flat.wav", "b.wav"});
    game_.write("flat.wav", "");

    EXPECT_EQ(hear(102).back(), 20);
    EXPECT_THAT(warnings_, ElementsAre(HasSubstr("'flat.wav' is damaged")));
}

TEST_F(Mixing, ALoopOfNothingEnds) {
    audio_.play("music", {"<silence 0>", "<from 9>a.wav", "<from 0.01 to 0>count.wav"});

    EXPECT_THAT(hear(2), Each(0));
    EXPECT_EQ(audio_.get_playing("music"), std::nullopt);
}

TEST_F(Mixing, AMistakeThrowsAndChangesNothing) {
    audio_.play("music", {"a.wav"});

    EXPECT_THAT([&] { audio_.stop("musik"); }, testing::ThrowsMessage<GameError>(HasSubstr("Did you mean 'music'?")));
    for (const char* name : {"<from 1 b.wav", "<form 1>b.wav", "<from>b.wav", "<to soon>b.wav", "<silence nan>"}) {
        EXPECT_THROW(audio_.play("music", {name}), GameError) << name;
    }
    EXPECT_EQ(hear(2), (Levels{1, 2}));
}

TEST_F(Mixing, RestoreLeavesAnUnchangedLoopRunning) {
    audio_.play("music", {"count.wav"});
    const auto snapshot = audio_.state();
    audio_.play("sound", {"<silence 1>"});
    hear(5);
    EXPECT_EQ(audio_.state(), snapshot);

    audio_.restore(*snapshot);

    EXPECT_EQ(hear(2), (Levels{5, 6}));
    EXPECT_EQ(audio_.get_playing("sound"), "<silence 1>");
}

TEST_F(Mixing, RestoreBringsBackLoopsAndLevels) {
    audio_.play("music", {"flat.wav"}, {.relative_volume = 0.5});
    audio_.set_volume("music", 0.5);
    const auto snapshot = audio_.state();
    audio_.play("music", {"a.wav"});
    audio_.play("sound", {"b.wav"}, {.loop = true});
    audio_.set_volume("music", 1);
    audio_.set_pan("music", 1);
    hear(1);

    audio_.restore(*snapshot);

    EXPECT_EQ(*audio_.state(), *snapshot);
    EXPECT_EQ(hear(1000).back(), 100);
}

using NoDevice = AudioFiles;

TEST_F(NoDevice, TracksAdvanceAndEndByTheClock) {
    write_sound(game_.path() / "long.wav", tone(440, 22'050, 44'100), 22'050);
    AudioSystem audio(files_, clock_, log_, nullptr);
    clock_.set(100);
    audio.play("sound", {"<silence 0.3>", "<from 0.5>long.wav"});
    audio.play("music", {"<loop 1>long.wav"});
    audio.pump();

    clock_.set(100.29);
    EXPECT_EQ(audio.get_playing("sound"), "<silence 0.3>");
    clock_.set(101);
    EXPECT_NEAR(audio.get_position("sound").value_or(0), 1.2, 1e-4);
    EXPECT_EQ(audio.get_duration("sound"), 2);
    clock_.set(101.81);
    EXPECT_EQ(audio.get_position("sound"), std::nullopt);
    clock_.set(3700.25);
    EXPECT_NEAR(audio.get_position("music").value_or(0), 1.25, 1e-4);
}

TEST_F(Mixing, SyncWithAnEmptyTrackStartsAtTheBeginning) {
    audio_.play("voice", {"<silence 0>"});
    audio_.pump();
    audio_.play("sound", {"<sync voice>b.wav"});
    EXPECT_THAT(hear(3), ElementsAre(10, 20, 0));
}

TEST_F(Mixing, EveryCallMayComeWhileTheOutputMixes) {
    audio_.play("music", {"flat.wav"});
    audio_.pump();
    std::atomic<int> blocks = 0;
    std::jthread card([&, source = source_](const std::stop_token& quit) {
        for (std::vector<float> stereo(128); !quit.stop_requested(); ++blocks) {
            source(stereo);
            std::this_thread::sleep_for(std::chrono::microseconds(20));  // A yield lets it keep the lock for seconds.
        }
    });
    for (int turn = 0; turn < 200 || blocks < 200; ++turn) {
        const std::string channel = std::array{"music", "sound", "audio", "voice", "extra"}[turn % 5];
        audio_.register_channel("extra", {.mixer = std::to_string(turn % 3)});
        audio_.play(channel, {"count.wav", "a.wav"}, {.fadein = 9 * kFrame, .if_changed = turn % 2 == 0});
        // The first alone would be an empty loop, once the music is past its end.
        audio_.queue(channel, {"<sync music>b.wav", "a.wav"}, {.loop = true});
        audio_.set_filter(channel, turn % 3 == 0 ? "" : "delay 0.001 0.002", true);
        audio_.set_volume(channel, 0.5, 20 * kFrame);
        audio_.set_pan(channel, -1, 20 * kFrame);
        audio_.set_pause(channel, turn % 7 == 0);
        audio_.set_mixer_volume(audio_.mixers().front(), 0.5);
        audio_.set_mixer_mute("sfx", turn % 4 == 0);
        audio_.configure({.when_minimized = false, .emphasized = {channel}, .emphasis_volume = 0.5});
        audio_.note_window(turn % 11 == 0, false);
        audio_.pump();
        ASSERT_TRUE(audio_.get_playing(channel) && audio_.get_position(channel) && audio_.get_duration(channel) > 0);
        ASSERT_EQ(audio_.video_moment(channel).video, nullptr);
        if (turn % 13 == 0) audio_.restore({});
    }
    card = {};

    audio_.stop("music", 0);
    EXPECT_EQ(audio_.get_playing("music"), std::nullopt);
    EXPECT_THAT(warnings_, IsEmpty());
}

using SdlOutput = AudioFiles;

TEST_F(SdlOutput, AMissingSoundCardIsOnlyAWarning) {
    SDL_setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    AudioSystem audio(files_, clock_, log_, make_audio_output(log_));
    audio.play("sound", {"<silence 1>"});
    audio.pump();
    clock_.advance(1);

    EXPECT_EQ(audio.get_playing("sound"), std::nullopt);
    EXPECT_THAT(warnings_, ElementsAre(HasSubstr("playing without sound")));
}

TEST_F(SdlOutput, OpensAtTheFirstSoundAndPlaysItToItsEnd) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    AudioSystem audio(files_, clock_, log_, make_audio_output(log_));
    audio.play("sound", {"count.wav"});
    EXPECT_EQ(SDL_GetCurrentAudioDriver(), nullptr);

    audio.pump();
    for (int wait = 0; wait < 3000 && audio.get_playing("sound"); ++wait) SDL_Delay(10);

    EXPECT_EQ(audio.get_playing("sound"), std::nullopt);
    EXPECT_THAT(warnings_, IsEmpty());
}

}  // namespace
}  // namespace emaki
