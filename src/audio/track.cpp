#include "audio/track.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/log.h"

namespace emaki {

Track::Track(std::string name, const TrackName& parts, std::unique_ptr<AudioDecoder> decoder, Log& log)
    : name_(std::move(name)),
      sync_channel_(parts.sync_channel),
      decoder_(std::move(decoder)),
      log_(log),
      name_volume_(static_cast<float>(parts.volume)),
      has_loop_point_(parts.loop.has_value()),
      loop_start_(frame_at(parts.loop.value_or(parts.from))),
      end_(parts.to ? frame_at(*parts.to) : decoder_->length()),
      position_(frame_at(parts.from)) {}

std::int64_t Track::frame_at(double seconds) const {
    return std::min<std::int64_t>(std::llround(seconds * rate()), decoder_->length());
}

void Track::set_video(std::string file, MediaSource source, bool loops) {
    video_ =
        std::make_shared<Video>(Video{std::move(file), std::move(source), static_cast<double>(loop_start_) / rate(),
                                      static_cast<double>(end_) / rate(), loops});
}

VideoMoment Track::video_moment(double lag) const {
    const double start = static_cast<double>(round_ > 0 ? loop_start_ : first_start_) / rate();
    return {video_, round_, std::max(position() - lag, start)};
}

void Track::start_at(double seconds) {
    first_start_ = position_ = frame_at(seconds);
    if (!has_loop_point_) loop_start_ = position_;
}

void Track::read(std::span<float> stereo) {
    if (frames_left() > 0 && position_ != decoder_position_ && decoder_->seek(position_)) decoder_position_ = position_;
    while (!stereo.empty() && frames_left() > 0) {
        const std::int64_t wanted = std::min<std::int64_t>(std::ssize(stereo) / 2, frames_left());
        const std::size_t frames = position_ == decoder_position_ ? decoder_->read(stereo.first(2 * wanted)) : 0;
        if (frames == 0) {
            log_.warn(fmt::format("the audio file '{}' is damaged, and ends early", name_));
            end_ = position_;
            decoder_position_ = -1;
            break;
        }
        decoder_position_ = position_ += static_cast<std::int64_t>(frames);
        stereo = stereo.subspan(2 * frames);
    }
    std::ranges::fill(stereo, 0.0F);
}

}  // namespace emaki
