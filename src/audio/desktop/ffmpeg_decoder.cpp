#include "audio/system_decoders.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "audio/desktop/media_stream.h"
#include "audio/ramp.h"
#include "audio/speakers.h"
#include "base/errors.h"

namespace emaki {
namespace {

/// A codec needs some of what came before to get a sample right.
constexpr double kRunUpSeconds = 0.25;
/// Keeps counts of frames far from overflow, whatever a file says.
constexpr double kLongestSeconds = 1e9;

/// Fills `stereo` from a frame whose samples are `Sample`s, with `zero` as silence and `scale` as full.
template <class Sample>
void convert(const AVFrame& frame, bool planar, float zero, float scale, std::span<float> stereo) {
    const std::size_t channels = frame.ch_layout.nb_channels;
    to_stereo(stereo, frame.nb_samples, channels, kWaveLayouts, [&](std::size_t at, std::size_t channel) {
        const auto* samples = reinterpret_cast<const Sample*>(frame.extended_data[planar ? channel : 0]);
        return (static_cast<float>(samples[planar ? at : at * channels + channel]) - zero) / scale;
    });
}

void convert(const AVFrame& frame, std::span<float> stereo) {
    const AVSampleFormat packed = ffmpeg().av_get_packed_sample_fmt(static_cast<AVSampleFormat>(frame.format));
    const bool planar = packed != frame.format;
    // clang-format off
    switch (packed) {
        case AV_SAMPLE_FMT_U8: return convert<std::uint8_t>(frame, planar, 128, 128, stereo);
        case AV_SAMPLE_FMT_S16: return convert<std::int16_t>(frame, planar, 0, 0x1p15F, stereo);
        case AV_SAMPLE_FMT_S32: return convert<std::int32_t>(frame, planar, 0, 0x1p31F, stereo);
        case AV_SAMPLE_FMT_S64: return convert<std::int64_t>(frame, planar, 0, 0x1p63F, stereo);
        case AV_SAMPLE_FMT_DBL: return convert<double>(frame, planar, 0, 1, stereo);
        default: return convert<float>(frame, planar, 0, 1, stereo);
    }
    // clang-format on
}

/// Lays the stream's frames end to end, and follows their times only across a gap: many formats round those.
class FfmpegDecoder final : public AudioDecoder {
public:
    FfmpegDecoder(MediaStream stream, double seconds) : stream_(std::move(stream)) {
        set_format(stream_.frame()->sample_rate, 0);
        set_format(rate(), frame_at(seconds));
        block_start_ = frame_at(stream_.time());
    }

    std::size_t read(std::span<float> stereo) override {
        while (block_end() <= position_ && stream_.frame() != nullptr) take_block();
        std::int64_t frames = std::clamp<std::int64_t>(length() - position_, 0, std::ssize(stereo) / 2);
        if (position_ >= block_start_ && position_ < block_end()) {
            frames = std::min(frames, block_end() - position_);
            std::copy_n(block_.begin() + 2 * (position_ - block_start_), 2 * frames, stereo.begin());
        } else {
            if (position_ < block_start_) frames = std::min(frames, block_start_ - position_);
            std::fill_n(stereo.begin(), 2 * frames, 0.0F);
        }
        position_ += frames;
        return frames;
    }

    bool seek(std::int64_t frame) override {
        stream_.seek(static_cast<double>(frame) / rate() - kRunUpSeconds);
        block_.clear();
        block_start_ = frame_at(stream_.time());
        position_ = frame;
        return true;
    }

private:
    [[nodiscard]] std::int64_t frame_at(double seconds) const {
        return std::llround(std::clamp(seconds, -kLongestSeconds, kLongestSeconds) * rate());
    }
    [[nodiscard]] std::int64_t block_end() const { return block_start_ + std::ssize(block_) / 2; }

    void take_block() {
        constexpr double kShortestGapSeconds = 0.05;
        const std::int64_t stated = frame_at(stream_.time());
        block_start_ = std::abs(stated - block_end()) > frame_at(kShortestGapSeconds) ? stated : block_end();
        block_.resize(std::size_t{2} * stream_.frame()->nb_samples);
        convert(*stream_.frame(), block_);
        stream_.advance();
    }

    MediaStream stream_;
    std::vector<float> block_;
    std::int64_t block_start_ = 0;
    std::int64_t position_ = 0;
};

void check_size(const AVCodecParameters& video) {
    const std::int64_t width = video.width;
    const std::int64_t height = video.height;
    if (std::max(width, height) <= kMaxFrameSide && width * height <= kMaxFramePixels) return;
    throw GameError(fmt::format("{}x{} is past the limit of {} pixels a side and {} megapixels", width, height,
                                kMaxFrameSide, kMaxFramePixels / 1'000'000));
}

Container::Span measure_sound(Container& file) {
    if (const AVStream* sound = file.best_stream(AVMEDIA_TYPE_AUDIO)) file.select(*sound);
    return file.measure();
}

/// Headers round the length, or count the encoder's padding, and a loop would have a gap.
double exact_seconds(const MediaSource& source) {
    Container file(source);
    const Container::Span played = measure_sound(file);
    if (!file.is_mp4()) return played.end;
    // An edit list often counts in milliseconds. Where it cuts off no more than that, it means the very end.
    constexpr double kEditTickSeconds = 0.001;
    Container unedited(source, false);
    const double end = played.start + measure_sound(unedited).end;
    return std::abs(end - played.end) <= kEditTickSeconds ? end : played.end;
}

}  // namespace

std::unique_ptr<AudioDecoder> open_rare_audio(const MediaSource& source) {
    return std::make_unique<FfmpegDecoder>(MediaStream(source, AVMEDIA_TYPE_AUDIO), exact_seconds(source));
}

std::unique_ptr<AudioDecoder> open_video_sound(const MediaSource& source) {
    auto video = std::make_unique<Container>(source);
    if (const AVStream* stream = video->best_stream(AVMEDIA_TYPE_VIDEO)) check_size(*stream->codecpar);
    double seconds = video->stated_duration();
    if (seconds == 0) seconds = Container(source).measure().end;
    if (seconds == 0) throw GameError("it is empty");
    if (video->best_stream(AVMEDIA_TYPE_AUDIO) == nullptr) return make_silence(kMixRate, frames_in(seconds));
    return std::make_unique<FfmpegDecoder>(MediaStream(source, AVMEDIA_TYPE_AUDIO, std::move(video)), seconds);
}

}  // namespace emaki
