#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace emaki {

/// Times are in seconds throughout. This fade is just long enough to prevent a click.
inline constexpr double kDefaultFadeout = 0.016;

struct ChannelOptions {
    std::string mixer = "sfx";
    bool loop = false;
    /// A fade-out goes on into the next file or the next time round, instead of ending with the file.
    bool tight = false;
    /// Each `play` sounds beside the earlier ones instead of replacing them.
    bool overlapping = false;
    std::string file_prefix;
    std::string file_suffix;
    /// Its files are videos.
    bool movie = false;
    /// What it plays is no part of the game's state, since whatever started that will start it again.
    bool transient = false;
};

/// The player's choices that are not volumes.
struct AudioSettings {
    bool mono = false;
    bool when_minimized = true;
    bool when_unfocused = true;
    /// While one of these channels sounds, all others move to `emphasis_volume`, over `emphasis_time`.
    std::vector<std::string> emphasized;
    double emphasis_volume = 1;
    double emphasis_time = 0;
    /// The most that channels outside the voice mixer get, so that a screen reader is heard over them.
    double backdrop_volume = 1;
};

/// For `play` and `queue`.
struct PlayOptions {
    std::optional<bool> loop;   ///< The channel's by default.
    std::optional<bool> tight;  ///< By default, true for a loop or a tight channel.
    double fadein = 0;
    double relative_volume = 1;
    double fadeout = kDefaultFadeout;  ///< `play` only.
    bool if_changed = false;           ///< `play` only.
    bool clear_queue = true;           ///< `queue` only.
};

/// What a snapshot keeps of a channel. Sounds that play once are not kept.
struct ChannelState {
    std::vector<std::string> loop;
    double relative_volume = 1;
    bool tight = false;
    double volume = 1;
    double pan = 0;
    bool paused = false;
    std::string filter;  ///< A recipe for `make_filter`.

    bool operator==(const ChannelState&) const = default;
};

/// By channel name. A channel that is left out is in the default state.
using AudioState = std::map<std::string, ChannelState, std::less<>>;

}  // namespace emaki
