#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "audio/channel.h"

namespace emaki {

/// What authors call a mixer: one volume setting, shared by some channels.
struct MixerLevel {
    double volume = 1;
    bool muted = false;
};

/// Sums the channels. Not thread-safe.
class Mixer {
public:
    std::map<std::string, Channel, std::less<>> channels;
    std::map<std::string, MixerLevel, std::less<>> levels;
    AudioSettings settings;
    /// Holds every channel in its place.
    bool suspended = false;

    /// Throws GameError for an unknown name.
    [[nodiscard]] Channel& channel(std::string_view name);
    [[nodiscard]] MixerLevel level(std::string_view name) const;

    /// Lets the waiting tracks begin. Channels that loop by default wait for each other's fade-outs.
    void release();
    [[nodiscard]] bool is_playing() const;

    /// Overwrites `stereo` with the next frames.
    void mix(std::span<float> stereo);
    /// Lets time pass without decoding.
    void skip(std::int64_t frames);

private:
    void emphasize();
    [[nodiscard]] float gain(std::string_view mixer) const;
};

}  // namespace emaki
