#pragma once

#include <deque>
#include <memory>
#include <span>
#include <vector>

#include "audio/ramp.h"
#include "audio/resampler.h"
#include "audio/track.h"

namespace emaki {

/// The files of one `play` or `queue`.
struct TrackList {
    std::vector<std::shared_ptr<Track>> tracks;
    bool loop = false;
    bool tight = false;
    std::int64_t fadein_frames = 0;
};

/// Tracks that sound one after another without a gap. What is added waits until it is released.
class Playlist {
public:
    /// The list's loop, or its lack of one, replaces the earlier loop.
    void add(const TrackList& list);
    /// Drops the released tracks that have not begun.
    void clear_queue();
    /// If the current track is in `list`, lets it play on, to be followed by the rest of the list.
    bool continue_into(const TrackList& list);
    /// The tracks that have been added and not released.
    [[nodiscard]] std::vector<Track*> waiting() const;
    void release();
    /// For all of its tracks.
    void set_filter(const std::shared_ptr<AudioFilter>& filter);
    /// Puts off the first track.
    void delay(std::int64_t frames) { delay_frames_ = frames; }
    /// Ends the playlist within `frames`.
    void fade_out(std::int64_t frames);

    /// The track that sounds, else the next, else null.
    [[nodiscard]] const Track* track() const;
    [[nodiscard]] bool has_begun() const { return current_.track != nullptr; }
    /// Whether anything follows the current track.
    [[nodiscard]] bool has_next() const { return !queue_.empty() || !loop_.empty(); }
    [[nodiscard]] bool is_fading_out() const { return fading_out_; }
    /// The most that a fade-out has yet to run.
    [[nodiscard]] std::int64_t fade_frames_left() const { return fade_out_.frames_left(); }

    /// Adds up to `frames` frames to `stereo`, or passes over them if that is empty. Returns how many there were.
    std::int64_t play(std::int64_t frames, std::span<float> stereo);

private:
    struct Entry {
        std::shared_ptr<Track> track;
        bool tight = false;
        bool released = true;
        bool repeat = false;
        std::int64_t fadein_frames = 0;
    };

    bool begin_next();
    std::int64_t play_current(std::int64_t frames, std::span<float> stereo);

    Entry current_;
    std::deque<Entry> queue_;
    std::vector<Entry> loop_;
    Resampler resampler_;
    std::vector<float> block_;
    Ramp fade_in_{1};
    Ramp fade_out_{1};
    bool fading_out_ = false;
    std::int64_t delay_frames_ = 0;
};

}  // namespace emaki
