#pragma once

#include <functional>
#include <memory>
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
};

/// The default sound card. It is opened by `start`, and closed after some seconds of silence.
/// Destroy it before SDL_Quit.
[[nodiscard]] std::unique_ptr<AudioOutput> make_sdl_audio_output(Log& log);

}  // namespace emaki
