#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "audio/decoder.h"
#include "audio/filter.h"
#include "audio/track_name.h"
#include "audio/video_moment.h"

namespace emaki {

class Log;

/// The part of a file that its name selects, and a place in it. Frames are at the file's rate.
class Track {
public:
    Track(std::string name, const TrackName& parts, std::unique_ptr<AudioDecoder> decoder, Log& log);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& sync_channel() const { return sync_channel_; }
    [[nodiscard]] int rate() const { return decoder_->rate(); }
    [[nodiscard]] double position() const { return static_cast<double>(position_) / rate(); }
    [[nodiscard]] double duration() const { return static_cast<double>(decoder_->length()) / rate(); }
    [[nodiscard]] std::int64_t frames_left() const { return end_ > position_ ? end_ - position_ : 0; }

    [[nodiscard]] float gain() const { return name_volume_ * relative_volume_; }
    [[nodiscard]] float relative_volume() const { return relative_volume_; }
    void set_relative_volume(double volume) { relative_volume_ = static_cast<float>(volume); }

    /// Makes it the sound of a video.
    void set_video(std::string file, MediaSource source, bool loops);
    /// Where the video was `lag` seconds ago, within this round.
    [[nodiscard]] VideoMoment video_moment(double lag) const;

    std::shared_ptr<AudioFilter> filter;  ///< May be null.

    /// Replaces the name's `from`.
    void start_at(double seconds);
    /// Goes to where the second and later passes begin.
    void rewind() {
        position_ = loop_start_;
        ++round_;
    }
    /// Fills all of `stereo`, with silence past the end.
    void read(std::span<float> stereo);
    /// Moves on without decoding.
    void skip(std::int64_t frames) { position_ += frames; }

private:
    [[nodiscard]] std::int64_t frame_at(double seconds) const;

    std::string name_;
    std::string sync_channel_;
    std::unique_ptr<AudioDecoder> decoder_;
    Log& log_;
    float name_volume_;
    float relative_volume_ = 1;
    bool has_loop_point_;
    std::int64_t loop_start_;
    std::int64_t end_;
    std::int64_t position_;
    std::int64_t decoder_position_ = 0;
    std::int64_t first_start_ = position_;
    std::int64_t round_ = 0;
    std::shared_ptr<const Video> video_;
};

}  // namespace emaki
