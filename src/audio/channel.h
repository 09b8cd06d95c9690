#pragma once

#include <span>
#include <vector>

#include "audio/filter_slot.h"
#include "audio/options.h"
#include "audio/playlist.h"

namespace emaki {

/// One named channel: its playlists, and the levels that it applies to them.
class Channel {
public:
    ChannelOptions options;
    Ramp volume{1};
    Ramp pan{0};
    Ramp emphasis{1};  ///< Below 1 while it makes way for another channel.
    bool paused = false;
    /// For the tracks that are opened from now on. May be null.
    std::shared_ptr<AudioFilter> filter;

    void play(const TrackList& list, std::int64_t fadeout_frames, bool if_changed);
    void queue(const TrackList& list, bool clear_queue);
    void stop(std::int64_t fadeout_frames);

    /// Gives `filter` to the tracks that it already has.
    void replace_filter(std::int64_t fade_frames);

    /// The tracks that `release` would let begin.
    [[nodiscard]] std::vector<Track*> waiting() const;
    /// Whether `release` would start a new playlist, rather than extend one.
    [[nodiscard]] bool is_starting() const;
    /// How long a new playlist must wait for the old one, at most.
    [[nodiscard]] std::int64_t fade_frames_left() const;
    /// A new playlist starts `delay_frames` after the old one has gone.
    void release(std::int64_t delay_frames);

    [[nodiscard]] const Track* track() const;
    [[nodiscard]] bool has_next() const { return is_open() && playlists_.back().has_next(); }
    /// Whether it has a track, or the echo of one, and is not paused.
    [[nodiscard]] bool is_sounding() const { return !paused && (track() != nullptr || filter_slot_.is_ringing()); }

    /// Adds `frames` frames to `stereo`, or passes over them if that is empty. `gain` is the mixers'.
    void mix(std::int64_t frames, std::span<float> stereo, float gain);

private:
    [[nodiscard]] bool is_open() const { return !playlists_.empty() && !playlists_.back().is_fading_out(); }
    void drop_ended();

    /// Oldest first. Unless the channel is overlapping, all but the last are fading out.
    std::vector<Playlist> playlists_;
    FilterSlot filter_slot_;
    std::vector<float> block_;
};

}  // namespace emaki
