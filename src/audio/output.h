#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

namespace emaki {

class Log;

/// Sound is mixed as pairs of floats, left then right, at this many pairs (frames) a second.
inline constexpr int kMixRate = 48'000;

/// Where mixed sound goes.
class AudioOutput {
public:
    /// Fills the samples, on any thread. Returns false if nothing is left to play. Given no samples, it only answers.
    using Source = std::function<bool(std::span<float>)>;

    struct Feeding {
        double queued_seconds = 0;  ///< How much sound the device now holds.
        double due_seconds = 0;     ///< How soon to call `feed` again.
    };

    virtual ~AudioOutput() = default;

    /// Starts or goes on pulling from `source`, which is the same in every call.
    /// Once the source has nothing to play, the output may sleep until it is started again.
    virtual void start(const Source& source) = 0;
    /// Whether a device is pulling. That may change at any time, as devices come and go.
    [[nodiscard]] virtual bool is_running() const = 0;
    /// How much sound is ahead of the block that `source` is asked for, if that is worth telling.
    [[nodiscard]] virtual double queued_seconds() const { return 0; }

    /// For an output that pulls only when it is told to: tops the device up.
    /// Nothing if it needs no such calls until it is started again.
    virtual std::optional<Feeding> feed() { return std::nullopt; }
};

/// The default sound card. It is opened by `start`, and closed after some seconds of silence. If it is missing or goes
/// away, it is looked for as long as there is something to play.
/// On a desktop where the engine has no threads, it pulls in `feed`. Destroy it before SDL_Quit.
[[nodiscard]] std::unique_ptr<AudioOutput> make_audio_output(Log& log);

}  // namespace emaki
