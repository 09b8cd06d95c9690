#include <SDL.h>
#include <gmock/gmock.h>

#include <cstring>

#include "audio/audio_system.h"
#include "audio/sound_files.h"
#include "base/clock.h"
#include "base/log.h"
#include "files/game_files.h"
#include "support/temp_folder.h"

namespace emaki {
namespace {

/// SDL's disk driver stands for the sound card. It cannot open a file in a missing folder, and it reports a failed
/// write as other drivers report a card that is unplugged.
class LostDevice : public testing::Test {
protected:
    LostDevice() {
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", card_.c_str(), 1);
        // Each second has a level of its own: 0.1, 0.2 and so on.
        std::vector<float> steps;
        for (int second = 1; second <= 5; ++second) steps.insert(steps.end(), kMixRate, 0.1F * second);
        write_sound(folder_.path() / "steps.wav", steps);
    }

    /// Runs the event loop until the card has had sound, and returns the first level; 0 if none comes.
    float first_level_heard() {
        for (int wait = 0; wait < 2000; ++wait) {
            audio_.pump();
            const std::string bytes = std::filesystem::is_regular_file(card_) ? read_file(card_) : "";
            for (std::size_t at = 0; at + sizeof(float) <= bytes.size(); at += sizeof(float)) {
                float level = 0;
                std::memcpy(&level, &bytes[at], sizeof(level));
                if (level != 0) return level;
            }
            SDL_Delay(10);
        }
        return 0;
    }

    void plug_in() { std::filesystem::create_directory(card_.parent_path()); }

    TempFolder folder_;
    std::filesystem::path card_ = folder_.path() / "slot/card";
    GameFiles files_{folder_.path()};
    ManualClock clock_;
    std::vector<std::string> warnings_;
    Log log_{[this](const Diagnostic& warning) { warnings_.push_back(warning.text()); }};
    AudioSystem audio_{files_, clock_, log_, make_audio_output(log_)};
};

TEST_F(LostDevice, ACardThatComesLateJoinsTheMusicWhereItHasGotTo) {
    audio_.play("music", {"steps.wav"});
    audio_.pump();
    clock_.advance(2.5);
    EXPECT_EQ(audio_.get_position("music"), 2.5);

    plug_in();

    EXPECT_FLOAT_EQ(first_level_heard(), 0.3F);
    EXPECT_THAT(warnings_, testing::ElementsAre(testing::HasSubstr("playing without sound")));
}

TEST_F(LostDevice, AFailedOpenDoesNotSilenceTheNextSound) {
    audio_.play("sound", {"steps.wav"});
    audio_.pump();
    audio_.stop("sound", 0);
    SDL_Delay(400);  // The search ends, since nothing plays.
    EXPECT_EQ(audio_.pump(), kNever);

    plug_in();
    audio_.play("sound", {"steps.wav"});

    EXPECT_FLOAT_EQ(first_level_heard(), 0.1F);
}

TEST_F(LostDevice, SoundReturnsAfterTheCardHasFailed) {
    plug_in();
    std::filesystem::create_symlink("/dev/full", card_);
    audio_.play("music", {"steps.wav"});
    audio_.pump();

    std::filesystem::remove(card_);

    EXPECT_GT(first_level_heard(), 0);
}

}  // namespace
}  // namespace emaki
