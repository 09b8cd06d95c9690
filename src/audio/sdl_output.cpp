#include <SDL.h>
#include <fmt/core.h>

#include <array>
#include <atomic>
#include <condition_variable>
#include <mutex>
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

class SdlOutput final : public AudioOutput {
public:
    explicit SdlOutput(Log& log) : log_(log) {}

    ~SdlOutput() override {
        closer_ = {};
        close();
        if (has_subsystem_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    bool start(const Source& source) override {
        const std::scoped_lock lock(mutex_);
        // A new sound need not wait behind silence.
        if (!has_threads() && device_ != 0 && silent_blocks_ > kBlocksQueued) SDL_ClearQueuedAudio(device_);
        silent_blocks_ = 0;
        if (device_ == 0 && !has_failed_) open(source);
        return device_ != 0;
    }

    std::optional<double> feed() override {
        if (has_threads() || device_ == 0) return std::nullopt;
        std::size_t frames = SDL_GetQueuedAudioSize(device_) / kFrameBytes;
        for (std::array<float, 2 * kBlockFrames> block{}; frames < kBlocksQueued * kBlockFrames;
             frames += kBlockFrames) {
            fill(block);
            SDL_QueueAudio(device_, block.data(), sizeof(block));
        }
        if (silent_blocks_ < kSilentBlocksBeforeClosing) return static_cast<double>(frames) / kMixRate;
        close();
        return std::nullopt;
    }

private:
    void open(const Source& source) {
        source_ = source;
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
        has_subsystem_ = has_subsystem_ || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        if (has_subsystem_) device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
        if (device_ == 0) {
            has_failed_ = true;  // Looking for a card is too slow to repeat at every sound.
            log_.warn(fmt::format("playing without sound: {}", SDL_GetError()));
            return;
        }
        SDL_PauseAudioDevice(device_, 0);
        if (has_threads() && !closer_.joinable())
            closer_ = std::jthread([this](const std::stop_token& quit) { close_when_idle(quit); });
    }

    void fill(std::span<float> stereo) {
        if (source_(stereo)) {
            silent_blocks_ = 0;
        } else if (++silent_blocks_ >= kSilentBlocksBeforeClosing) {
            idle_.notify_one();
        }
    }

    /// On a thread of its own: a device cannot close itself, and the main thread may be asleep.
    void close_when_idle(const std::stop_token& quit) {
        std::unique_lock lock(mutex_);
        while (idle_.wait(lock, quit, [this] { return silent_blocks_ >= kSilentBlocksBeforeClosing; })) close();
    }

    void close() {
        if (device_ != 0) SDL_CloseAudioDevice(device_);
        device_ = 0;
        silent_blocks_ = 0;
    }

    Log& log_;
    Source source_;
    std::mutex mutex_;
    std::condition_variable_any idle_;
    std::atomic<int> silent_blocks_ = 0;
    SDL_AudioDeviceID device_ = 0;
    bool has_subsystem_ = false;
    bool has_failed_ = false;
    std::jthread closer_;
};

}  // namespace

std::unique_ptr<AudioOutput> make_sdl_audio_output(Log& log) { return std::make_unique<SdlOutput>(log); }

}  // namespace emaki
