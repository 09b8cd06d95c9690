#include "film/reel.h"

#include <fmt/core.h>

#include "audio/media_stream.h"
#include "base/log.h"
#include "film/frame_converter.h"

namespace emaki {
namespace {

constexpr std::size_t kFramesAhead = 4;
/// Further behind than this, a seek is quicker than decoding what lies between.
constexpr double kSeekPastSeconds = 3;
/// A machine that cannot keep up still shows one late frame in so many.
constexpr int kMostDropped = 6;
/// The sound may outlast the pictures by this much without a warning.
constexpr double kShortfallSeconds = 2;

}  // namespace

Reel::Reel(std::shared_ptr<const Film> film, FrameUse use, ReelPlace start, Log& log)
    : film_(std::move(film)), use_(use), log_(log), wanted_(start), decoding_round_(start.round) {
    thread_ = std::jthread([this](const std::stop_token& quit) {
        try {
            decode(quit);
        } catch (const std::exception& error) {
            log_.warn(Diagnostic{.code = codes::kBadFile,
                                 .message = fmt::format("cannot show '{}': {}", film_->file, error.what()),
                                 .subject = film_->file});
            const std::scoped_lock lock(mutex_);
            failed_ = true;
            changed_.notify_all();
        }
    });
}

std::optional<Reel::Frame> Reel::frame_at(ReelPlace place, std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    wanted_ = std::max(wanted_, place);
    std::optional<Frame> late;
    changed_.wait_for(lock, patience, [&] {
        while (!ready_.empty() && ready_.front().until <= wanted_) {
            late = std::move(ready_.front());
            ready_.pop_front();
        }
        changed_.notify_all();
        return !ready_.empty() || failed_;
    });
    return ready_.empty() ? late : ready_.front();
}

bool Reel::failed() const {
    const std::scoped_lock lock(mutex_);
    return failed_;
}

std::optional<ReelPlace> Reel::wait_for_room(const std::stop_token& quit, bool at_end) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, quit, [&] {
        return ready_.size() < kFramesAhead && (!at_end || film_->loops || wanted_.round > decoding_round_);
    });
    return quit.stop_requested() ? std::nullopt : std::optional(wanted_);
}

void Reel::deliver(Frame frame) {
    const std::scoped_lock lock(mutex_);
    ready_.push_back(std::move(frame));
    changed_.notify_all();
}

void Reel::decode(const std::stop_token& quit) {
    MediaStream stream(film_->source, AVMEDIA_TYPE_VIDEO);
    FrameConverter converter(use_);
    double sought = 0;  // A seek lands before its mark, and what lies between is not shown.
    int dropped = 0;
    bool at_end = false;
    while (const std::optional<ReelPlace> wanted = wait_for_room(quit, at_end)) {
        const bool next_round = at_end || wanted->round > decoding_round_;
        const bool far_behind = wanted->round == decoding_round_ &&
                                wanted->seconds > std::max(stream.next_time(), sought) + kSeekPastSeconds &&
                                stream.time() >= sought - kSeekPastSeconds;
        if (next_round) decoding_round_ = std::max(decoding_round_ + 1, wanted->round);
        if (next_round || far_behind) {
            sought = wanted->round == decoding_round_ ? wanted->seconds : film_->loop_start;
            stream.seek(sought);
        }
        if (stream.frame() == nullptr) throw GameError("it is damaged");

        // The last picture stays until the sound ends, and rounding must not let the clock pass it.
        at_end = stream.next_time() >= film_->end;
        const ReelPlace until{decoding_round_, at_end ? kNever : stream.next_time()};
        if (stream.next_time() == kNever && stream.time() < film_->end - kShortfallSeconds) {
            log_.warn(fmt::format("the pictures of '{}' end early, after {:.1f} seconds", film_->file, stream.time()));
        }
        if (until.seconds > sought && (until > *wanted || ++dropped >= kMostDropped)) {
            dropped = 0;
            deliver({converter.convert(*stream.frame()), until});
        }
        if (!at_end) stream.advance();
    }
}

}  // namespace emaki
