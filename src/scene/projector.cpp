#include "scene/projector.h"

#include <algorithm>
#include <utility>

#include "audio/audio_system.h"
#include "scene/stage.h"

namespace emaki {
namespace {

using namespace std::chrono_literals;

/// Positions are whole samples, so one that is meant to be a frame's first may fall just short of it.
constexpr double kNudgeSeconds = 2e-4;
constexpr double kRetrySeconds = 0.005;
constexpr double kSilenceLookSeconds = 0.05;
/// Holding up one frame for a video's first picture is better than a flash of what is behind it.
constexpr auto kFirstPicturePatience = 100ms;
constexpr auto kExactPatience = 60'000ms;

}  // namespace

Projector::Projector(Stage& stage, AudioSystem& audio) : stage_(stage), audio_(audio) { stage.projector = this; }

void Projector::begin_layout() {
    if (projections_.empty() && showings_.empty()) return;
    stage_.repoll();
    audiences_.clear();
    for (auto& named : projections_) named.second.seen = false;
    for (auto& named : showings_) named.second = {.movie = named.second.movie};
    for (auto& named : groups_) named.second.seen = false;
}

void Projector::end_layout() {
    const auto unseen = [](const auto& named) { return !named.second.seen; };
    std::erase_if(projections_, unseen);
    std::erase_if(groups_, unseen);
    if (projections_.empty()) audiences_.clear();
    while (true) {
        const auto gone = std::ranges::find_if(showings_, unseen);
        if (gone == showings_.end()) return;
        if (const Value heir = gone->second.heir; !heir.is_none()) {
            claim(gone->first, heir, true);
        } else {
            stage_.hooks.movies.stop_movie(showings_.extract(gone).mapped().movie);
        }
    }
}

void Projector::start_again(const std::function<bool(const std::string& channel)>& wanted) {
    for (const auto& [channel, showing] : std::map(showings_)) {
        if (wanted(channel)) stage_.hooks.movies.start_movie(showing.movie, Value());
    }
}

void Projector::claim(const std::string& channel, const Value& movie, bool newcomer) {
    Showing& showing = showings_[channel];
    if (showing.movie == movie) {
        showing.seen = true;
    } else if (showing.movie.is_none() || newcomer) {
        const Value old = std::exchange(showing, {.movie = movie, .seen = true}).movie;
        stage_.hooks.movies.start_movie(movie, old);
    } else {
        showing.heir = movie;
    }
}

Projector::View Projector::look(const std::string& channel, FrameUse use) {
    Projection& projection = projections_[{channel, use}];
    projection.seen = true;
    const VideoMoment moment = audio_.video_moment(channel);
    const double now = stage_.clock.now();
    const VideoPlace place{moment.round, moment.seconds + kNudgeSeconds};
    const bool begins = std::exchange(projection.video, moment.video) != moment.video;
    if (begins) projection.decoder = moment.video ? make_video_decoder(moment.video, use, place, stage_.log) : nullptr;
    if (!moment.video) return {projection.picture, false, moment.running ? now + kSilenceLookSeconds : kNever};

    const auto patience = !audio_.has_output() ? kExactPatience : begins ? kFirstPicturePatience : 0ms;
    const std::optional<VideoDecoder::Frame> frame = projection.decoder->frame_at(place, patience);
    if (frame) projection.picture = frame->picture;
    const bool failed = !frame && projection.decoder->failed();
    if (!failed && !(frame && frame->until > place)) return {projection.picture, true, now + kRetrySeconds};
    const double until = frame ? std::min(frame->until.seconds, moment.video->end) : moment.video->end;
    const double due = moment.running ? now + std::max(until - moment.seconds, kNudgeSeconds) : kNever;
    return {projection.picture, !failed, due};
}

bool Projector::has_audience(const std::string& channel, bool mark) {
    const bool known = std::ranges::count(audiences_, channel) > 0;
    if (mark && !known) audiences_.push_back(channel);
    return known;
}

SurfacePtr& Projector::group_picture(const std::string& group) {
    Group& found = groups_[group];
    found.seen = true;
    return found.picture;
}

}  // namespace emaki
