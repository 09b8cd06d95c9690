#pragma once

#include <memory>

#include "audio/desktop/ffmpeg.h"
#include "audio/media_source.h"

namespace emaki {

struct FfmpegDeleter {
    void operator()(AVCodecContext* codec) const { ffmpeg().avcodec_free_context(&codec); }
    void operator()(AVFormatContext* format) const { ffmpeg().avformat_close_input(&format); }
    void operator()(AVFrame* frame) const { ffmpeg().av_frame_free(&frame); }
    void operator()(AVIOContext* io) const {
        ffmpeg().av_free(io->buffer);
        ffmpeg().avio_context_free(&io);
    }
    void operator()(AVPacket* packet) const { ffmpeg().av_packet_free(&packet); }
    void operator()(SwsContext* scaler) const { ffmpeg().sws_freeContext(scaler); }
};

template <class Object>
using FfmpegPtr = std::unique_ptr<Object, FfmpegDeleter>;

/// The limits for pictures. FFmpeg allocates no larger frame.
inline constexpr int kMaxFrameSide = 16384;
inline constexpr std::int64_t kMaxFramePixels = 128'000'000;

/// A file opened by FFmpeg, which gets its bytes from us and can open nothing else. Times are seconds from its start.
class Container {
public:
    struct Span {
        double start = 0;  ///< Below 0 where an encoder's run-up comes first.
        double end = 0;
    };

    /// Throws GameError. An MP4 file's edit list says which part of its packets to play.
    explicit Container(const MediaSource& source, bool follows_edit_list = true);
    Container(const Container&) = delete;  // FFmpeg holds the address of `reader_`.
    Container& operator=(const Container&) = delete;

    /// Null if it has none of that type that can be decoded. Cover art does not count as video.
    [[nodiscard]] AVStream* best_stream(AVMediaType type, const AVCodec** codec = nullptr) const;
    /// Makes `read` pass over the other streams.
    void select(const AVStream& stream);
    /// The next packet, valid until the next call. Null at the end, or where the file is damaged.
    [[nodiscard]] const AVPacket* read();
    /// To about a key frame at or before `seconds`.
    [[nodiscard]] bool seek(const AVStream& stream, double seconds);

    [[nodiscard]] double seconds(const AVStream& stream, std::int64_t timestamp) const;
    /// What the header says, or 0.
    [[nodiscard]] double stated_duration() const;
    /// Reads all the packets that are left, without decoding them.
    [[nodiscard]] Span measure();
    [[nodiscard]] bool is_mp4() const;

private:
    ByteReader reader_;
    FfmpegPtr<AVIOContext> io_;
    FfmpegPtr<AVFormatContext> format_;
    FfmpegPtr<AVPacket> packet_;
    double origin_ = 0;
};

}  // namespace emaki
