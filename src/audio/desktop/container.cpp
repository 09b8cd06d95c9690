#include "audio/desktop/container.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <string_view>
#include <vector>

#include "base/errors.h"

namespace emaki {
namespace {

constexpr int kBufferBytes = 32 * 1024;
/// Formats that hold their own data. Playlists, manifests and picture sequences name other files.
constexpr const char* kFormats =
    "matroska,ogg,avi,mov,mpeg,mpegts,mpegvideo,flv,asf,ivf,aac,ac3,eac3,mp3,flac,wav,aiff,au,caf,wv,ape,tta,amr,mpc8";

int read_bytes(void* reader, std::uint8_t* into, int bytes) {
    const auto count = static_cast<int>(static_cast<ByteReader*>(reader)->read(into, bytes));
    return count > 0 ? count : AVERROR_EOF;
}

std::int64_t seek_bytes(void* address, std::int64_t offset, int whence) {
    auto& reader = *static_cast<ByteReader*>(address);
    return (whence & AVSEEK_SIZE) != 0 ? reader.size() : reader.seek(offset, whence & ~AVSEEK_FORCE);
}

int refuse_to_open(AVFormatContext* /*format*/, AVIOContext** /*io*/, const char* /*url*/, int /*flags*/,
                   AVDictionary** /*options*/) {
    return AVERROR(EPERM);
}

}  // namespace

Container::Container(const MediaSource& source, bool follows_edit_list)
    : reader_(source()), packet_(ffmpeg().av_packet_alloc()) {
    const Ffmpeg& av = ffmpeg();
    io_.reset(av.avio_alloc_context(static_cast<unsigned char*>(av.av_malloc(kBufferBytes)), kBufferBytes, 0, &reader_,
                                    read_bytes, nullptr, seek_bytes));
    AVFormatContext* format = av.avformat_alloc_context();
    format->pb = io_.get();
    format->io_open = refuse_to_open;
    format->format_whitelist = av.av_strdup(kFormats);
    format->protocol_whitelist = av.av_strdup("none");
    AVDictionary* options = nullptr;
    av.av_dict_set_int(&options, "ignore_editlist", follows_edit_list ? 0 : 1, 0);
    const int opened = av.avformat_open_input(&format, "", nullptr, &options);
    av.av_dict_free(&options);
    if (opened < 0) throw GameError("it is damaged, or not in a format that Emaki plays");
    format_.reset(format);

    // Learning about a stream decodes its first frames.
    std::vector<AVDictionary*> limits(format->nb_streams);
    for (AVDictionary*& limit : limits) av.av_dict_set_int(&limit, "max_pixels", kMaxFramePixels, 0);
    const int learnt = av.avformat_find_stream_info(format, limits.empty() ? nullptr : limits.data());
    for (AVDictionary*& limit : limits) av.av_dict_free(&limit);
    if (learnt < 0) throw GameError("it is damaged");

    const AVStream* lead = best_stream(AVMEDIA_TYPE_VIDEO);
    if (lead == nullptr) lead = best_stream(AVMEDIA_TYPE_AUDIO);
    if (lead != nullptr && lead->start_time > 0) origin_ = seconds(*lead, lead->start_time);
}

AVStream* Container::best_stream(AVMediaType type, const AVCodec** codec) const {
    const AVCodec* decoder = nullptr;
    const int index = ffmpeg().av_find_best_stream(format_.get(), type, -1, -1, &decoder, 0);
    if (index < 0 || (format_->streams[index]->disposition & AV_DISPOSITION_ATTACHED_PIC) != 0) return nullptr;
    if (codec != nullptr) *codec = decoder;
    return format_->streams[index];
}

void Container::select(const AVStream& stream) {
    for (AVStream* other : std::span(format_->streams, format_->nb_streams)) {
        if (other != &stream) other->discard = AVDISCARD_ALL;
    }
}

const AVPacket* Container::read() {
    do {
        ffmpeg().av_packet_unref(packet_.get());
        if (ffmpeg().av_read_frame(format_.get(), packet_.get()) < 0) return nullptr;
    } while (format_->streams[packet_->stream_index]->discard == AVDISCARD_ALL);
    return packet_.get();
}

bool Container::seek(const AVStream& stream, double seconds) {
    const std::int64_t timestamp = std::llround((seconds + origin_) / av_q2d(stream.time_base));
    return ffmpeg().av_seek_frame(format_.get(), stream.index, timestamp, AVSEEK_FLAG_BACKWARD) >= 0;
}

double Container::seconds(const AVStream& stream, std::int64_t timestamp) const {
    return static_cast<double>(timestamp) * av_q2d(stream.time_base) - origin_;
}

double Container::stated_duration() const {
    // An MPEG stream has no header, and FFmpeg's guess leaves out its last frames.
    const bool stated = format_->duration > 0 && format_->duration_estimation_method == AVFMT_DURATION_FROM_STREAM;
    return stated ? static_cast<double>(format_->duration) / AV_TIME_BASE : 0;
}

Container::Span Container::measure() {
    Span span;
    while (const AVPacket* packet = read()) {
        const AVStream& stream = *format_->streams[packet->stream_index];
        const std::int64_t start = packet->pts != AV_NOPTS_VALUE ? packet->pts : packet->dts;
        if (start == AV_NOPTS_VALUE) continue;
        const double time = seconds(stream, start);
        span.start = std::min(span.start, time);
        span.end = std::max(span.end, time + static_cast<double>(packet->duration) * av_q2d(stream.time_base));
    }
    return span;
}

bool Container::is_mp4() const { return std::string_view(format_->iformat->name).starts_with("mov"); }

}  // namespace emaki
