#include "audio/playlist.h"

#include <algorithm>
#include <utility>

namespace emaki {

void Playlist::add(const TrackList& list) {
    loop_.clear();
    for (const auto& track : list.tracks) {
        const std::int64_t fadein_frames = track == list.tracks.front() ? list.fadein_frames : 0;
        queue_.push_back({.track = track, .tight = list.tight, .released = false, .fadein_frames = fadein_frames});
        if (list.loop) loop_.push_back({.track = track, .tight = list.tight, .repeat = true});
    }
}

void Playlist::clear_queue() {
    std::erase_if(queue_, [](const Entry& entry) { return entry.released; });
}

bool Playlist::continue_into(const TrackList& list) {
    if (!has_begun()) return false;
    const auto same = std::ranges::find(list.tracks, current_.track->name(), &Track::name);
    if (same == list.tracks.end()) return false;
    current_.track->set_relative_volume((*same)->relative_volume());
    current_.tight = list.tight;
    queue_.clear();
    add(list);
    queue_.erase(queue_.begin(), queue_.begin() + (same - list.tracks.begin()) + 1);
    return true;
}

std::vector<Track*> Playlist::waiting() const {
    std::vector<Track*> tracks;
    for (const Entry& entry : queue_) {
        if (!entry.released) tracks.push_back(entry.track.get());
    }
    return tracks;
}

void Playlist::release() {
    for (Entry& entry : queue_) entry.released = true;
}

void Playlist::set_filter(const std::shared_ptr<AudioFilter>& filter) {
    if (has_begun()) current_.track->filter = filter;
    for (const Entry& entry : queue_) entry.track->filter = filter;
    for (const Entry& entry : loop_) entry.track->filter = filter;
}

void Playlist::fade_out(std::int64_t frames) {
    if (!has_begun()) frames = 0;
    if (!current_.tight || !waiting().empty()) {
        queue_.clear();
        loop_.clear();
    }
    if (!fading_out_ || frames < fade_out_.frames_left()) fade_out_.move_to(0, frames);
    fading_out_ = true;
}

const Track* Playlist::track() const {
    if (fading_out_ && fade_out_.frames_left() == 0) return nullptr;
    if (has_begun()) return current_.track.get();
    return queue_.empty() ? nullptr : queue_.front().track.get();
}

bool Playlist::begin_next() {
    current_ = {};
    // One round of the loop is enough to learn that all of it is empty.
    for (bool has_looped = false;;) {
        if (queue_.empty() && !std::exchange(has_looped, true)) queue_.assign(loop_.begin(), loop_.end());
        if (queue_.empty() || !queue_.front().released) return false;
        Entry next = std::move(queue_.front());
        queue_.pop_front();
        if (next.repeat) next.track->rewind();
        if (next.fadein_frames > 0) {
            fade_in_ = Ramp(0);
            fade_in_.move_to(1, next.fadein_frames);
        }
        if (next.track->frames_left() == 0) continue;
        current_ = std::move(next);
        resampler_.set_rate(current_.track->rate());
        return true;
    }
}

std::int64_t Playlist::play(std::int64_t frames, std::span<float> stereo) {
    if (fading_out_) frames = std::min(frames, fade_out_.frames_left());
    std::int64_t done = std::min(frames, delay_frames_);
    delay_frames_ -= done;
    while (done < frames && (has_begun() || begin_next())) {
        done += play_current(frames - done, stereo.empty() ? stereo : stereo.subspan(2 * done));
        if (current_.track->frames_left() == 0 && resampler_.output_from(0) == 0) begin_next();
    }
    return done;
}

std::int64_t Playlist::play_current(std::int64_t frames, std::span<float> stereo) {
    Track& track = *current_.track;
    const std::int64_t available = resampler_.output_from(track.frames_left());
    // At its end a track gives up all its frames, even those that only the next track's output will use.
    const std::int64_t input = available <= frames ? track.frames_left() : resampler_.input_for(frames);
    frames = std::min(frames, available);
    if (stereo.empty()) {
        track.skip(input);
        resampler_.skip(input, frames);
    } else {
        track.read(resampler_.append(input));
        block_.resize(2 * frames);
        resampler_.convert(block_);
        for (std::int64_t frame = 0; frame < frames; ++frame) {
            const float gain = track.gain() * fade_in_.at(frame) * fade_out_.at(frame);
            stereo[2 * frame] += block_[2 * frame] * gain;
            stereo[2 * frame + 1] += block_[2 * frame + 1] * gain;
        }
    }
    fade_in_.advance(frames);
    fade_out_.advance(frames);
    return frames;
}

}  // namespace emaki
