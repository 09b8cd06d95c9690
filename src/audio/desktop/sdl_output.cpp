#include <SDL.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "audio/output.h"
#include "base/log.h"
#include "base/threads.h"

namespace emaki {
namespace {

constexpr int kBlockFrames = 1024;
/// Long enough that the card is not reopened between one sound effect and the next.
constexpr int kSilentBlocksBeforeClosing = 10 * kMixRate / kBlockFrames;
constexpr std::size_t kFrameBytes = 2 * sizeof(float);
/// With no threads, the card must play on while the main thread decodes a picture. This is 128 ms.
constexpr int kBlocksQueued = 6;
constexpr double kSecondsBetweenFeeds = 0.02;
constexpr std::chrono::milliseconds kTimeBetweenChecks{250};
/// Looking for a card is slow, so each failure doubles the wait, up to 4 seconds.
constexpr int kMostDoublings = 4;

class SdlOutput final : public AudioOutput {
public:
    explicit SdlOutput(Log& log) : log_(log) {}

    ~SdlOutput() override {
        keeper_ = {};
        close();
    }

    void start(const Source& source) override {
        std::unique_lock lock(mutex_);
        if (!source_) source_ = source;
        // A new sound need not wait behind silence.
        if (!has_threads() && device_ != 0 && silent_blocks_ > kBlocksQueued) SDL_ClearQueuedAudio(device_);
        silent_blocks_ = 0;
        if (device_ == 0 && failures_ == 0) open(lock);
        wanted_ = true;
        if (has_threads() && !keeper_.joinable())
            keeper_ = std::jthread([this](const std::stop_token& quit) { keep(quit); });
        woken_.notify_one();
    }

    [[nodiscard]] bool is_running() const override { return running_; }

    std::optional<Feeding> feed() override {
        if (has_threads()) return std::nullopt;
        std::unique_lock lock(mutex_);
        if (wanted_ && Time::clock::now() >= next_check_) check(lock);
        if (!wanted_) return std::nullopt;
        if (device_ == 0) {
            return Feeding{.due_seconds = std::chrono::duration<double>(next_check_ - Time::clock::now()).count()};
        }
        std::size_t frames = SDL_GetQueuedAudioSize(device_) / kFrameBytes;
        for (std::array<float, 2 * kBlockFrames> block{}; frames < kBlocksQueued * kBlockFrames;
             frames += kBlockFrames) {
            fill(block);
            SDL_QueueAudio(device_, block.data(), sizeof(block));
        }
        return Feeding{.queued_seconds = static_cast<double>(frames) / kMixRate, .due_seconds = kSecondsBetweenFeeds};
    }

private:
    using Time = std::chrono::steady_clock::time_point;
    using Lock = std::unique_lock<std::mutex>;

    /// 0 if there is none. The driver starts afresh, since its connection to a sound server may have died.
    SDL_AudioDeviceID open_device(const std::string& driver) {
        SDL_AudioSpec format{};
        format.freq = kMixRate;
        format.format = AUDIO_F32SYS;
        format.channels = 2;
        format.samples = kBlockFrames;
        format.userdata = this;
        if (has_threads()) {
            format.callback = [](void* self, Uint8* bytes, int size) {
                static_cast<SdlOutput*>(self)->fill({reinterpret_cast<float*>(bytes), size / sizeof(float)});
            };
        }
        // Unlike SDL_InitSubSystem, this leaves alone what the main thread uses.
        const bool has_driver = SDL_AudioInit(driver.empty() ? nullptr : driver.c_str()) == 0;
        // ALSA fills the terminal at each failed open, so a driver that has never worked must first list a card.
        const bool is_worth_trying = has_driver && (failures_ == 0 || SDL_GetNumAudioDevices(0) != 0 ||
                                                    last_driver_ == SDL_GetCurrentAudioDriver());
        const SDL_AudioDeviceID device = is_worth_trying ? SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0) : 0;
        if (device != 0) return device;
        if (failures_ == 0) log_.warn(fmt::format("playing without sound: {}", SDL_GetError()));
        SDL_AudioQuit();
        return 0;
    }

    void open(Lock& lock) {
        // A server that restarts gets some time, or the next driver would take the card from under it.
        const std::string driver = failures_ > 0 && failures_ <= kMostDoublings ? last_driver_ : "";
        lock.unlock();  // Otherwise `start` would wait for a slow search.
        const SDL_AudioDeviceID device = open_device(driver);
        lock.lock();
        device_ = device;
        failures_ = device_ != 0 ? 0 : std::min(failures_, kMostDoublings) + 1;
        next_check_ = Time::clock::now() + kTimeBetweenChecks * (1 << std::max(failures_ - 1, 0));
        if (device_ == 0) return;
        last_driver_ = SDL_GetCurrentAudioDriver();
        running_ = true;
        SDL_PauseAudioDevice(device_, 0);
    }

    void fill(std::span<float> stereo) {
        if (source_(stereo)) {
            silent_blocks_ = 0;
        } else {
            ++silent_blocks_;
        }
    }

    /// Closes a device that is idle or has gone, and looks for one while there is something to play.
    void check(Lock& lock) {
        next_check_ = Time::clock::now() + kTimeBetweenChecks;
        if (device_ == 0) {
            wanted_ = source_({});
            if (wanted_) open(lock);
        } else if (SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED) {
            close();
            failures_ = 1;
        } else if (silent_blocks_ >= kSilentBlocksBeforeClosing) {
            close();
            wanted_ = false;
        }
    }

    /// On a thread of its own: a device cannot close itself, and the main thread may be asleep.
    void keep(const std::stop_token& quit) {
        Lock lock(mutex_);
        while (woken_.wait(lock, quit, [this] { return wanted_; })) {
            woken_.wait_until(lock, quit, next_check_, [] { return false; });
            if (quit.stop_requested()) return;
            check(lock);
        }
    }

    void close() {
        if (device_ == 0) return;
        SDL_CloseAudioDevice(device_);
        SDL_AudioQuit();
        device_ = 0;
        running_ = false;
        silent_blocks_ = 0;
    }

    Log& log_;
    Source source_;
    std::mutex mutex_;
    std::condition_variable_any woken_;
    std::atomic<int> silent_blocks_ = 0;
    std::atomic<bool> running_ = false;
    SDL_AudioDeviceID device_ = 0;
    std::string last_driver_;
    bool wanted_ = false;  // A device is open, or is being looked for.
    int failures_ = 0;     // In a row. After one, only `check` opens a device.
    Time next_check_;
    std::jthread keeper_;
};

}  // namespace

std::unique_ptr<AudioOutput> make_audio_output(Log& log) { return std::make_unique<SdlOutput>(log); }

}  // namespace emaki
