#include "audio/desktop/media_stream.h"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "base/errors.h"
#include "base/threads.h"

namespace emaki {
namespace {

/// WebM keeps alpha beside each frame, where only libvpx looks for it. Null for a stream that has none.
const AVCodec* alpha_decoder(const AVStream& stream) {
    const AVCodecID id = stream.codecpar->codec_id;
    if (id != AV_CODEC_ID_VP8 && id != AV_CODEC_ID_VP9) return nullptr;
    const AVDictionaryEntry* mode = ffmpeg().av_dict_get(stream.metadata, "alpha_mode", nullptr, 0);
    if (mode == nullptr || std::string_view(mode->value) != "1") return nullptr;
    const AVCodec* decoder = ffmpeg().avcodec_find_decoder_by_name(id == AV_CODEC_ID_VP8 ? "libvpx" : "libvpx-vp9");
    if (decoder == nullptr) throw GameError("its transparency needs an FFmpeg that is built with libvpx");
    return decoder;
}

}  // namespace

MediaStream::MediaStream(MediaSource source, AVMediaType type, std::unique_ptr<Container> container)
    : source_(std::move(source)), type_(type) {
    open(container ? std::move(container) : std::make_unique<Container>(source_));
    first_time_ = time();
}

void MediaStream::open(std::unique_ptr<Container> container) {
    constexpr int kMostThreads = 4;
    const Ffmpeg& av = ffmpeg();
    const char* what = type_ == AVMEDIA_TYPE_VIDEO ? "pictures" : "sound";
    const AVCodec* decoder = nullptr;
    const AVStream* stream = container->best_stream(type_, &decoder);
    if (stream == nullptr) throw GameError(fmt::format("it has no {} that Emaki can decode", what));
    if (const AVCodec* with_alpha = alpha_decoder(*stream)) decoder = with_alpha;
    FfmpegPtr<AVCodecContext> codec(av.avcodec_alloc_context3(decoder));
    av.avcodec_parameters_to_context(codec.get(), stream->codecpar);
    codec->pkt_timebase = stream->time_base;
    codec->max_pixels = kMaxFramePixels;
    if (type_ == AVMEDIA_TYPE_VIDEO) {
        codec->thread_count = std::min(usable_cores(), kMostThreads);
    }
    if (av.avcodec_open2(codec.get(), decoder, nullptr) < 0) {
        throw GameError(fmt::format("its {} cannot be decoded", what));
    }
    container->select(*stream);
    container_ = std::move(container);
    stream_ = stream;
    codec_ = std::move(codec);
    expected_time_ = 0;
    fill();
    if (frame() == nullptr) throw GameError(fmt::format("its {} cannot be decoded", what));
}

void MediaStream::fill() {
    decode(current_);
    decode(next_);
}

void MediaStream::advance() {
    std::swap(current_, next_);
    next_.time = kNever;
    if (frame() != nullptr) decode(next_);
}

void MediaStream::decode(Decoded& into) {
    // A damaged packet is passed over, but the thread must not spend long on a file that has nothing else.
    constexpr int kMostPacketsForOneFrame = 2000;
    const Ffmpeg& av = ffmpeg();
    AVFrame& frame = *into.frame;
    into.time = kNever;
    for (int packets = 0;; ++packets) {
        const int outcome = av.avcodec_receive_frame(codec_.get(), &frame);
        if (outcome >= 0) break;
        if (outcome == AVERROR_EOF || packets == kMostPacketsForOneFrame) return;
        av.avcodec_send_packet(codec_.get(), container_->read());
    }
    const std::int64_t stamp = frame.best_effort_timestamp;
    into.time = stamp != AV_NOPTS_VALUE ? container_->seconds(*stream_, stamp) : expected_time_;
    if (frame.sample_rate > 0) {
        expected_time_ = into.time + static_cast<double>(frame.nb_samples) / frame.sample_rate;
    } else if (stream_->r_frame_rate.num > 0) {
        expected_time_ = into.time + 1 / av_q2d(stream_->r_frame_rate);
    }
}

void MediaStream::seek(double seconds) {
    // A format with no index lands anywhere, and its next key frame may be past the mark.
    for (const double margin : {0, 2, 15}) {
        // A time below 0 reaches the encoder's run-up, without which the first samples are wrong.
        if (!container_->seek(*stream_, std::max(seconds - margin, std::min(seconds, 0.0)))) break;
        ffmpeg().avcodec_flush_buffers(codec_.get());
        expected_time_ = seconds + 1;
        fill();
        if (time() <= std::max(seconds, first_time_)) return;
        if (seconds <= margin) break;
    }
    try {
        open(std::make_unique<Container>(source_));
    } catch (const GameError&) {
        current_.time = next_.time = kNever;
    }
}

}  // namespace emaki
