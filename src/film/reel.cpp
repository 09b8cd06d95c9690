#include "film/reel.h"

#include <fmt/core.h>

#include "audio/media_stream.h"
#include "base/log.h"
#include "base/threads.h"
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

struct Reel::Decoding {
    Decoding(const Film& film, FrameUse use) : stream(film.source, AVMEDIA_TYPE_VIDEO), converter(use) {}

    MediaStream stream;
    FrameConverter converter;
    double sought = 0;  // A seek lands before its mark, and what lies between is not shown.
    int dropped = 0;
    bool at_end = false;
};

Reel::Reel(std::shared_ptr<const Film> film, FrameUse use, ReelPlace start, Log& log)
    : film_(std::move(film)), use_(use), log_(log), wanted_(start), decoding_round_(start.round) {
    if (has_threads()) thread_ = std::jthread([this](const std::stop_token& quit) { decode_ahead(quit); });
}

Reel::~Reel() = default;

std::optional<Reel::Frame> Reel::frame_at(ReelPlace place, std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    std::unique_lock lock(mutex_);
    wanted_ = std::max(wanted_, place);
    std::optional<Frame> late;
    const auto has_answer = [&] {
        while (!ready_.empty() && ready_.front().until <= wanted_) {
            late = std::move(ready_.front());
            ready_.pop_front();
        }
        changed_.notify_all();
        return !ready_.empty() || failed_;
    };
    if (thread_.joinable()) {
        changed_.wait_until(lock, deadline, has_answer);
    } else {
        // Whatever the patience, it goes on until there is something to show, or the film would never catch up.
        while (!has_answer() && has_room() && (!late || std::chrono::steady_clock::now() < deadline)) {
            lock.unlock();
            step(wanted_);
            lock.lock();
        }
    }
    return ready_.empty() ? late : ready_.front();
}

bool Reel::failed() const {
    const std::scoped_lock lock(mutex_);
    return failed_;
}

bool Reel::has_room() const {
    const bool at_end = decoding_ && decoding_->at_end;
    return ready_.size() < kFramesAhead && (!at_end || film_->loops || wanted_.round > decoding_round_);
}

void Reel::deliver(Frame frame) {
    const std::scoped_lock lock(mutex_);
    ready_.push_back(std::move(frame));
    changed_.notify_all();
}

void Reel::decode_ahead(const std::stop_token& quit) {
    std::unique_lock lock(mutex_);
    while (!failed_ && changed_.wait(lock, quit, [this] { return has_room(); }) && !quit.stop_requested()) {
        const ReelPlace wanted = wanted_;
        lock.unlock();
        step(wanted);
        lock.lock();
    }
}

void Reel::step(ReelPlace wanted) {
    try {
        if (decoding_) {
            decode_frame(wanted);
        } else {
            decoding_ = std::make_unique<Decoding>(*film_, use_);
        }
    } catch (const std::exception& error) {
        decoding_.reset();
        log_.warn(Diagnostic{.code = codes::kBadFile,
                             .message = fmt::format("cannot show '{}': {}", film_->file, error.what()),
                             .subject = film_->file});
        const std::scoped_lock lock(mutex_);
        failed_ = true;
        changed_.notify_all();
    }
}

void Reel::decode_frame(ReelPlace wanted) {
    auto& [stream, converter, sought, dropped, at_end] = *decoding_;
    const bool next_round = at_end || wanted.round > decoding_round_;
    const bool far_behind = wanted.round == decoding_round_ &&
                            wanted.seconds > std::max(stream.next_time(), sought) + kSeekPastSeconds &&
                            stream.time() >= sought - kSeekPastSeconds;
    if (next_round) decoding_round_ = std::max(decoding_round_ + 1, wanted.round);
    if (next_round || far_behind) {
        sought = wanted.round == decoding_round_ ? wanted.seconds : film_->loop_start;
        stream.seek(sought);
    }
    if (stream.frame() == nullptr) throw GameError("it is damaged");

    // The last picture stays until the sound ends, and rounding must not let the clock pass it.
    at_end = stream.next_time() >= film_->end;
    const ReelPlace until{decoding_round_, at_end ? kNever : stream.next_time()};
    if (stream.next_time() == kNever && stream.time() < film_->end - kShortfallSeconds) {
        log_.warn(fmt::format("the pictures of '{}' end early, after {:.1f} seconds", film_->file, stream.time()));
    }
    if (until.seconds > sought && (until > wanted || ++dropped >= kMostDropped)) {
        dropped = 0;
        deliver({converter.convert(*stream.frame()), until});
    }
    if (!at_end) stream.advance();
}

}  // namespace emaki
