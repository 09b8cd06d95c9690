#include <fmt/core.h>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "audio/desktop/media_stream.h"
#include "base/log.h"
#include "base/threads.h"
#include "video/desktop/frame_converter.h"
#include "video/video_decoder.h"

namespace emaki {
namespace {

constexpr std::size_t kFramesAhead = 4;
/// Further behind than this, a seek is quicker than decoding what lies between.
constexpr double kSeekPastSeconds = 3;
/// A machine that cannot keep up still shows one late frame in so many.
constexpr int kMostDropped = 6;
/// The sound may outlast the pictures by this much without a warning.
constexpr double kShortfallSeconds = 2;

struct Decoding {
    Decoding(const Video& video, FrameUse use)
        : stream(video.source, AVMEDIA_TYPE_VIDEO), converter(use, geometry_of(stream.stream())) {}

    MediaStream stream;
    FrameConverter converter;
    double sought = 0;  // A seek lands before its mark, and what lies between is not shown.
    int dropped = 0;
    bool at_end = false;
};

/// Decodes the pictures of one video on a thread of its own, a few ahead of the one that was last asked for.
/// Where the engine has no threads, `frame_at` decodes what it needs.
class FfmpegVideoDecoder final : public VideoDecoder {
public:
    FfmpegVideoDecoder(std::shared_ptr<const Video> video, FrameUse use, VideoPlace start, Log& log);

    [[nodiscard]] std::optional<Frame> frame_at(VideoPlace place, std::chrono::milliseconds patience) override;
    [[nodiscard]] bool failed() const override;

private:
    void decode_ahead(const std::stop_token& quit);
    /// Whether another frame is wanted. The mutex is locked.
    [[nodiscard]] bool has_room() const;
    /// Opens the video, or moves on by one frame, which may be dropped. Reports a failure.
    void step(VideoPlace wanted);
    void decode_frame(VideoPlace wanted);
    void deliver(Frame frame);

    std::shared_ptr<const Video> video_;
    FrameUse use_;
    Log& log_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Frame> ready_;
    VideoPlace wanted_;
    std::int64_t decoding_round_;
    bool failed_ = false;
    std::unique_ptr<Decoding> decoding_;  // Only for the thread that decodes.
    std::jthread thread_;                 // Last, so that it ends first.
};

FfmpegVideoDecoder::FfmpegVideoDecoder(std::shared_ptr<const Video> video, FrameUse use, VideoPlace start, Log& log)
    : video_(std::move(video)), use_(use), log_(log), wanted_(start), decoding_round_(start.round) {
    if (has_threads()) thread_ = std::jthread([this](const std::stop_token& quit) { decode_ahead(quit); });
}

std::optional<VideoDecoder::Frame> FfmpegVideoDecoder::frame_at(VideoPlace place, std::chrono::milliseconds patience) {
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
        // Whatever the patience, it goes on until there is something to show, or the video would never catch up.
        while (!has_answer() && has_room() && (!late || std::chrono::steady_clock::now() < deadline)) {
            lock.unlock();
            step(wanted_);
            lock.lock();
        }
    }
    return ready_.empty() ? late : ready_.front();
}

bool FfmpegVideoDecoder::failed() const {
    const std::scoped_lock lock(mutex_);
    return failed_;
}

bool FfmpegVideoDecoder::has_room() const {
    const bool at_end = decoding_ && decoding_->at_end;
    return ready_.size() < kFramesAhead && (!at_end || video_->loops || wanted_.round > decoding_round_);
}

void FfmpegVideoDecoder::deliver(Frame frame) {
    const std::scoped_lock lock(mutex_);
    ready_.push_back(std::move(frame));
    changed_.notify_all();
}

void FfmpegVideoDecoder::decode_ahead(const std::stop_token& quit) {
    std::unique_lock lock(mutex_);
    while (!failed_ && changed_.wait(lock, quit, [this] { return has_room(); }) && !quit.stop_requested()) {
        const VideoPlace wanted = wanted_;
        lock.unlock();
        step(wanted);
        lock.lock();
    }
}

void FfmpegVideoDecoder::step(VideoPlace wanted) {
    try {
        if (decoding_) {
            decode_frame(wanted);
        } else {
            decoding_ = std::make_unique<Decoding>(*video_, use_);
        }
    } catch (const std::exception& error) {
        decoding_.reset();
        log_.warn(Diagnostic{.code = codes::kBadFile,
                             .message = fmt::format("cannot show '{}': {}", video_->file, error.what()),
                             .subject = video_->file});
        const std::scoped_lock lock(mutex_);
        failed_ = true;
        changed_.notify_all();
    }
}

void FfmpegVideoDecoder::decode_frame(VideoPlace wanted) {
    auto& [stream, converter, sought, dropped, at_end] = *decoding_;
    const bool next_round = at_end || wanted.round > decoding_round_;
    const bool far_behind = wanted.round == decoding_round_ &&
                            wanted.seconds > std::max(stream.next_time(), sought) + kSeekPastSeconds &&
                            stream.time() >= sought - kSeekPastSeconds;
    if (next_round) decoding_round_ = std::max(decoding_round_ + 1, wanted.round);
    if (next_round || far_behind) {
        sought = wanted.round == decoding_round_ ? wanted.seconds : video_->loop_start;
        stream.seek(sought);
    }
    if (stream.frame() == nullptr) throw GameError("it is damaged");

    // The last picture stays until the sound ends, and rounding must not let the clock pass it.
    at_end = stream.next_time() >= video_->end;
    const VideoPlace until{decoding_round_, at_end ? kNever : stream.next_time()};
    if (stream.next_time() == kNever && stream.time() < video_->end - kShortfallSeconds) {
        log_.warn(fmt::format("the pictures of '{}' end early, after {:.1f} seconds", video_->file, stream.time()));
    }
    if (until.seconds > sought && (until > wanted || ++dropped >= kMostDropped)) {
        dropped = 0;
        deliver({converter.convert(*stream.frame()), until});
    }
    if (!at_end) stream.advance();
}

}  // namespace

std::unique_ptr<VideoDecoder> make_video_decoder(std::shared_ptr<const Video> video, FrameUse use, VideoPlace start,
                                                 Log& log) {
    return std::make_unique<FfmpegVideoDecoder>(std::move(video), use, start, log);
}

}  // namespace emaki
