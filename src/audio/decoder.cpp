// Three libraries share the formats, because each of them seeks exactly in only some.
#include "audio/decoder.h"

#include <fmt/core.h>
#include <mpg123.h>
#include <sndfile.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <string_view>
#include <vector>

#include "base/errors.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

/// The speakers of a file's channels, by their number: Left, Right, Centre, left and right surround, and the bass (-).
using Layouts = std::array<std::string_view, 9>;
constexpr Layouts kOggLayouts{"", "", "", "LCR", "LRlr", "LCRlr", "LCRlr-", "LCRlrC-", "LCRlrlr-"};
constexpr Layouts kWaveLayouts{"", "", "", "LRC", "LRlr", "LRClr", "LRC-lr", "LRC-Clr", "LRC-lrlr"};

/// `sample(frame, channel)` reads the source.
template <class Sample>
void to_stereo(std::span<float> stereo, std::size_t frames, std::size_t channels, const Layouts& layouts,
               Sample sample) {
    constexpr float kHalfPower = 0.7071F;
    const std::string_view speakers = channels < layouts.size() ? layouts[channels] : "";
    for (std::size_t frame = 0; frame < frames; ++frame) {
        float left = speakers.empty() ? sample(frame, 0) : 0;
        float right = speakers.empty() ? sample(frame, channels > 1 ? 1 : 0) : 0;
        for (std::size_t channel = 0; channel < speakers.size(); ++channel) {
            const char speaker = speakers[channel];
            const float value = sample(frame, channel) * (speaker == 'L' || speaker == 'R' ? 1 : kHalfPower);
            if (speaker == 'L' || speaker == 'l' || speaker == 'C') left += value;
            if (speaker == 'R' || speaker == 'r' || speaker == 'C') right += value;
        }
        stereo[2 * frame] = left;
        stereo[2 * frame + 1] = right;
    }
}

class VorbisDecoder final : public AudioDecoder {
public:
    explicit VorbisDecoder(const fs::path& path) {
        if (ov_fopen(path.c_str(), &storage_) != 0) throw GameError("its Vorbis data is damaged");
        file_.reset(&storage_);
        set_format(ov_info(file_.get(), 0)->rate, ov_pcm_total(file_.get(), -1));
    }

    std::size_t read(std::span<float> stereo) override {
        float** planes = nullptr;
        long frames = OV_HOLE;
        while (frames == OV_HOLE) {
            frames = ov_read_float(file_.get(), &planes, static_cast<int>(stereo.size() / 2), nullptr);
        }
        if (frames <= 0) return 0;
        to_stereo(stereo, frames, ov_info(file_.get(), -1)->channels, kOggLayouts,
                  [&](std::size_t frame, std::size_t channel) { return planes[channel][frame]; });
        return frames;
    }

    bool seek(std::int64_t frame) override { return ov_pcm_seek(file_.get(), frame) == 0; }

private:
    OggVorbis_File storage_{};
    std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> file_{nullptr, ov_clear};
};

class MpegDecoder final : public AudioDecoder {
public:
    explicit MpegDecoder(const fs::path& path) {
        mpg123_handle* file = file_.get();
        mpg123_param(file, MPG123_ADD_FLAGS,
                     MPG123_QUIET | MPG123_FORCE_STEREO | MPG123_FORCE_FLOAT | MPG123_SKIP_ID3V2, 0);
        mpg123_param(file, MPG123_PREFRAMES, 16, 0);  // With fewer, the samples after a seek are wrong.
        long rate = 0;
        if (mpg123_open(file, path.c_str()) != MPG123_OK ||
            mpg123_getformat(file, &rate, nullptr, nullptr) != MPG123_OK) {
            throw GameError("it is not Vorbis, Opus, MP3, FLAC or WAV");
        }
        // Without the encoder's own header, the length is a guess until every frame has been counted.
        long encoder_delay = -1;
        mpg123_getstate(file, MPG123_ENC_DELAY, &encoder_delay, nullptr);
        if (encoder_delay < 0) mpg123_scan(file);
        set_format(rate, mpg123_length(file));
    }

    std::size_t read(std::span<float> stereo) override {
        std::size_t bytes = 0;
        while (mpg123_read(file_.get(), stereo.data(), stereo.size_bytes(), &bytes) == MPG123_NEW_FORMAT) {
            if (bytes > 0) break;
        }
        return bytes / (2 * sizeof(float));
    }

    bool seek(std::int64_t frame) override { return mpg123_seek(file_.get(), frame, SEEK_SET) >= 0; }

private:
    std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> file_{mpg123_new(nullptr, nullptr), mpg123_delete};
};

class SndfileDecoder final : public AudioDecoder {
public:
    explicit SndfileDecoder(const fs::path& path) : file_(sf_open(path.c_str(), SFM_READ, &info_), sf_close) {
        if (!file_) throw GameError(fmt::format("it is damaged ({})", sf_strerror(nullptr)));
        set_format(info_.samplerate, info_.frames);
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
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> file_;
    std::vector<float> samples_;
};

class Silence final : public AudioDecoder {
public:
    Silence(int rate, std::int64_t length) { set_format(rate, length); }

    std::size_t read(std::span<float> stereo) override {
        const std::int64_t frames = std::min(static_cast<std::int64_t>(stereo.size() / 2), length() - position_);
        std::ranges::fill(stereo, 0.0F);
        position_ += frames;
        return frames;
    }

    bool seek(std::int64_t frame) override {
        position_ = std::min(frame, length());
        return true;
    }

private:
    std::int64_t position_ = 0;
};

/// The first bytes after any ID3 tag, which some programs put before other formats than MP3.
std::string read_signature(const fs::path& path) {
    std::ifstream stream(path, std::ios::binary);
    if (!stream) throw GameError("it cannot be opened");
    std::string head(64, '\0');
    stream.read(head.data(), std::ssize(head));
    if (head.starts_with("ID3")) {
        std::streamoff tag_size = 0;
        for (const char seven_bits : head.substr(6, 4)) tag_size = tag_size << 7 | (seven_bits & 0x7F);
        stream.seekg(10 + tag_size).read(head.data(), std::ssize(head));
    }
    return head;
}

}  // namespace

void AudioDecoder::set_format(std::int64_t rate, std::int64_t length) {
    if (rate < 1000 || rate > 768'000) throw GameError(fmt::format("its rate of {} Hz is not supported", rate));
    if (length < 0) throw GameError("its length cannot be read");
    rate_ = static_cast<int>(rate);
    length_ = length;
}

std::unique_ptr<AudioDecoder> open_audio(const fs::path& file) {
    const std::string head = read_signature(file);
    if (head.starts_with("OggS") && head.find("\x01vorbis") != std::string::npos) {
        return std::make_unique<VorbisDecoder>(file);
    }
    for (const std::string_view signature : {"OggS", "fLaC", "RIFF", "RIFX", "RF64", "FORM"}) {
        if (head.starts_with(signature)) return std::make_unique<SndfileDecoder>(file);
    }
    if (head.substr(4, 4) == "ftyp") throw GameError("M4A is not supported");
    // MP3 has no signature, and may begin with padding.
    return std::make_unique<MpegDecoder>(file);
}

std::unique_ptr<AudioDecoder> make_silence(int rate, std::int64_t length) {
    return std::make_unique<Silence>(rate, length);
}

}  // namespace emaki
