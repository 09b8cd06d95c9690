#include "audio/channel.h"

#include <algorithm>

namespace emaki {
namespace {

/// Each sound holds a file open, and a process may hold about a thousand.
constexpr std::size_t kMostOverlapping = 64;

}  // namespace

void Channel::play(const TrackList& list, std::int64_t fadeout_frames, bool if_changed) {
    if (!options.overlapping) {
        if (if_changed && is_open() && playlists_.back().continue_into(list)) return;
        stop(fadeout_frames);
    }
    while (playlists_.size() >= kMostOverlapping) playlists_.erase(playlists_.begin());
    playlists_.emplace_back().add(list);
    drop_ended();
}

void Channel::queue(const TrackList& list, bool clear_queue) {
    if (!is_open()) playlists_.emplace_back();
    if (clear_queue) playlists_.back().clear_queue();
    playlists_.back().add(list);
    drop_ended();
}

void Channel::stop(std::int64_t fadeout_frames) {
    for (Playlist& playlist : playlists_) {
        // A fade-out that is under way keeps its pace, as in `stop music fadeout 3` followed by `play music`.
        if (!playlist.is_fading_out() || paused || fadeout_frames == 0) playlist.fade_out(paused ? 0 : fadeout_frames);
    }
    drop_ended();
}

void Channel::replace_filter(std::int64_t fade_frames) {
    for (Playlist& playlist : playlists_) playlist.set_filter(filter);
    filter_slot_.change_to(filter, track() != nullptr ? fade_frames : 0);
}

std::vector<Track*> Channel::waiting() const {
    std::vector<Track*> tracks;
    for (const Playlist& playlist : playlists_) std::ranges::copy(playlist.waiting(), std::back_inserter(tracks));
    return tracks;
}

bool Channel::is_starting() const {
    return is_open() && !playlists_.back().has_begun() && !playlists_.back().waiting().empty();
}

std::int64_t Channel::fade_frames_left() const { return playlists_.empty() ? 0 : playlists_[0].fade_frames_left(); }

void Channel::release(std::int64_t delay_frames) {
    if (is_starting()) playlists_.back().delay(delay_frames);
    for (Playlist& playlist : playlists_) playlist.release();
}

const Track* Channel::track() const {
    if (playlists_.empty()) return nullptr;
    return options.overlapping ? playlists_.back().track() : playlists_.front().track();
}

void Channel::mix(std::int64_t frames, std::span<float> stereo, float gain) {
    if (is_sounding()) {
        const bool has_track = track() != nullptr;
        if (has_track) {
            filter_slot_.change_to(track()->filter, playlists_.front().has_begun() ? frames_in(kDefaultFadeout) : 0);
        }
        block_.assign(gain > 0 ? stereo.size() : 0, 0);
        std::int64_t done = 0;
        for (Playlist& playlist : playlists_) {
            if (options.overlapping) done = 0;
            done += playlist.play(frames - done, std::span(block_).subspan(block_.empty() ? 0 : 2 * done));
        }
        drop_ended();
        filter_slot_.apply(frames, block_, has_track);
        for (std::int64_t frame = 0; frame < std::ssize(block_) / 2; ++frame) {
            const float level = gain * volume.at(frame) * emphasis.at(frame);
            const float side = pan.at(frame);
            stereo[2 * frame] += block_[2 * frame] * level * std::min(1.0F, 1 - side);
            stereo[2 * frame + 1] += block_[2 * frame + 1] * level * std::min(1.0F, 1 + side);
        }
    }
    volume.advance(frames);
    pan.advance(frames);
    emphasis.advance(frames);
}

void Channel::drop_ended() {
    std::erase_if(playlists_, [](const Playlist& playlist) { return playlist.track() == nullptr; });
}

}  // namespace emaki
