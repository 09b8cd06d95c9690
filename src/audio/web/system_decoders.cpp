#include "audio/system_decoders.h"

#include <opusfile.h>

#include <algorithm>
#include <cstdio>
#include <vector>

#include "audio/output.h"
#include "audio/random_access_decoder.h"
#include "audio/speakers.h"
#include "audio/web/blob.h"
#include "base/errors.h"

namespace emaki {
namespace {

/// Music is often Opus, and the browser would decode all of a piece before its first note.
class OpusFileDecoder final : public AudioDecoder {
public:
    explicit OpusFileDecoder(ByteReader reader) : reader_(std::move(reader)) {
        const OpusFileCallbacks callbacks{
            .read = [](void* reader, unsigned char* into,
                       int bytes) { return static_cast<int>(reader_at(reader).read(into, bytes)); },
            .seek = [](void* reader, opus_int64 offset,
                       int whence) { return reader_at(reader).seek(offset, whence) < 0 ? -1 : 0; },
            .tell = [](void* reader) -> opus_int64 { return reader_at(reader).seek(0, SEEK_CUR); }};
        file_.reset(op_open_callbacks(&reader_, &callbacks, nullptr, 0, nullptr));
        if (!file_) throw GameError("it is not Opus");
        set_format(kMixRate, op_pcm_total(file_.get(), -1));
    }

    std::size_t read(std::span<float> stereo) override {
        int frames = OP_HOLE;
        while (frames == OP_HOLE) frames = op_read_float_stereo(file_.get(), stereo.data(), std::ssize(stereo));
        return std::max(frames, 0);
    }

    bool seek(std::int64_t frame) override { return op_pcm_seek(file_.get(), frame) == 0; }

private:
    ByteReader reader_;
    std::unique_ptr<OggOpusFile, decltype(&op_free)> file_{nullptr, op_free};
};

class BrowserDecoder final : public RandomAccessDecoder {
public:
    BrowserDecoder(const MediaSource& source, bool is_video)
        : sound_(page_decode_sound(blob_of(source).get(), is_video)) {
        if (!sound_) throw GameError("it is damaged, or this browser cannot play its format");
        set_format(kMixRate, static_cast<std::int64_t>(page_sound_frames(sound_.get())));
    }

private:
    void fill(std::int64_t first, std::span<float> stereo) override {
        const std::size_t frames = stereo.size() / 2;
        const std::size_t channels = page_sound_channels(sound_.get());
        planes_.resize(channels * frames);
        page_read_sound(sound_.get(), static_cast<double>(first), static_cast<int>(frames), planes_.data());
        to_stereo(stereo, frames, channels, kWaveLayouts,
                  [&](std::size_t frame, std::size_t channel) { return planes_[channel * frames + frame]; });
    }

    PageObject sound_;
    std::vector<float> planes_;
};

}  // namespace

std::unique_ptr<AudioDecoder> open_simple_audio(const MediaSource& source) {
    return std::make_unique<OpusFileDecoder>(source());
}

std::unique_ptr<AudioDecoder> open_rare_audio(const MediaSource& source) {
    return std::make_unique<BrowserDecoder>(source, false);
}

std::unique_ptr<AudioDecoder> open_video_sound(const MediaSource& source) {
    return std::make_unique<BrowserDecoder>(source, true);
}

}  // namespace emaki
