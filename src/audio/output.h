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
    /// Fills the samples, on any thread. Returns false if nothing is left to play.
    using Source = std::function<bool(std::span<float>)>;

    virtual ~AudioOutput() = default;

    /// Starts or goes on pulling from `source`, which is the same in every call. Returns false if there is no device.
    /// Once the source has nothing to play, the output may sleep until it is started again.
    virtual bool start(const Source& source) = 0;

    /// For an output that pulls only when it is told to: tops the device up, and returns how many seconds of sound that
    /// now holds. Nothing if it needs no such calls until it is started again.
    virtual std::optional<double> feed() { return std::nullopt; }
};

/// The default sound card. It is opened by `start`, and closed after some seconds of silence.
/// Where the engine has no threads, it pulls in `feed`. Destroy it before SDL_Quit.
[[nodiscard]] std::unique_ptr<AudioOutput> make_sdl_audio_output(Log& log);

}  // namespace emaki
