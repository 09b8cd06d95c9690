#include <fmt/core.h>
#include <sndfile.h>

#include <algorithm>
#include <cstdio>
#include <vector>

#include "audio/speakers.h"
#include "audio/system_decoders.h"
#include "base/errors.h"

namespace emaki {
namespace {

class SndfileDecoder final : public AudioDecoder {
public:
    explicit SndfileDecoder(ByteReader reader) : reader_(std::move(reader)) {
        SF_VIRTUAL_IO callbacks{.get_filelen = [](void* reader) -> sf_count_t { return reader_at(reader).size(); },
                                .seek = [](sf_count_t offset, int whence, void* reader) -> sf_count_t {
                                    return reader_at(reader).seek(offset, whence);
                                },
                                .read = [](void* into, sf_count_t bytes, void* reader) -> sf_count_t {
                                    return reader_at(reader).read(into, bytes);
                                },
                                .tell = [](void* reader) -> sf_count_t { return reader_at(reader).seek(0, SEEK_CUR); }};
        file_.reset(sf_open_virtual(&callbacks, SFM_READ, &info_, &reader_));
        if (!file_) throw GameError(fmt::format("it is damaged ({})", sf_strerror(nullptr)));
        set_format(info_.samplerate, info_.frames != SF_COUNT_MAX ? info_.frames : count_frames());
    }

    std::size_t read(std::span<float> stereo) override {
        const std::size_t channels = info_.channels;
        const auto wanted = static_cast<sf_count_t>(stereo.size() / 2);
        samples_.resize(wanted * channels);
        const std::size_t frames = std::max<sf_count_t>(0, sf_readf_float(file_.get(), samples_.data(), wanted));
        const bool is_ogg = (info_.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
        to_stereo(stereo, frames, channels, is_ogg ? kOggLayouts : kWaveLayouts,
                  [&](std::size_t frame, std::size_t channel) { return samples_[frame * channels + channel]; });
        return frames;
    }

    bool seek(std::int64_t frame) override { return sf_seek(file_.get(), frame, SEEK_SET) == frame; }

private:
    /// A FLAC file that was written to a pipe does not state its length.
    std::int64_t count_frames() {
        constexpr sf_count_t kStep = 4096;
        std::vector<short> samples(kStep * info_.channels);
        std::int64_t frames = 0;
        for (sf_count_t got = 0; (got = sf_readf_short(file_.get(), samples.data(), kStep)) > 0;) frames += got;
        if (frames > 0 && sf_seek(file_.get(), 0, SEEK_SET) != 0) throw GameError("it is damaged");
        return frames;
    }

    ByteReader reader_;
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> file_{nullptr, sf_close};
    std::vector<float> samples_;
};

}  // namespace

std::unique_ptr<AudioDecoder> open_simple_audio(const MediaSource& source) {
    return std::make_unique<SndfileDecoder>(source());
}

}  // namespace emaki
