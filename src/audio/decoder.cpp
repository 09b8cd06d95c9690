// Three libraries share the usual formats, because each of them seeks exactly in only some.
#include "audio/decoder.h"

#include <fmt/core.h>
#include <mpg123.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <cstdio>
#include <string_view>
#include <vector>

#include "audio/chain_decoder.h"
#include "audio/ogg_links.h"
#include "audio/random_access_decoder.h"
#include "audio/speakers.h"
#include "audio/system_decoders.h"
#include "base/errors.h"

namespace emaki {
namespace {

class VorbisDecoder final : public AudioDecoder {
public:
    explicit VorbisDecoder(ByteReader reader) : reader_(std::move(reader)) {
        const ov_callbacks callbacks{
            .read_func = [](void* into, std::size_t size, std::size_t count, void* reader) -> std::size_t {
                return reader_at(reader).read(into, static_cast<std::int64_t>(size * count)) / size;
            },
            .seek_func = [](void* reader, ogg_int64_t offset,
                            int whence) { return reader_at(reader).seek(offset, whence) < 0 ? -1 : 0; },
            .tell_func = [](void* reader) -> long { return reader_at(reader).seek(0, SEEK_CUR); }};
        if (ov_open_callbacks(&reader_, &storage_, nullptr, 0, callbacks) != 0) {
            throw GameError("its Vorbis data is damaged");
        }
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
    ByteReader reader_;
    OggVorbis_File storage_{};
    std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> file_{nullptr, ov_clear};
};

class MpegDecoder final : public AudioDecoder {
public:
    explicit MpegDecoder(ByteReader reader) : reader_(std::move(reader)) {
        mpg123_handle* file = file_.get();
        mpg123_param(file, MPG123_ADD_FLAGS,
                     MPG123_QUIET | MPG123_FORCE_STEREO | MPG123_FORCE_FLOAT | MPG123_SKIP_ID3V2, 0);
        mpg123_param(file, MPG123_PREFRAMES, 16, 0);  // With fewer, the samples after a seek are wrong.
        mpg123_replace_reader_handle(
            file,
            [](void* reader, void* into, std::size_t bytes) -> mpg123_ssize_t {
                return reader_at(reader).read(into, static_cast<std::int64_t>(bytes));
            },
            [](void* reader, off_t offset, int whence) -> off_t { return reader_at(reader).seek(offset, whence); },
            nullptr);
        long rate = 0;
        if (mpg123_open_handle(file, &reader_) != MPG123_OK ||
            mpg123_getformat(file, &rate, nullptr, nullptr) != MPG123_OK) {
            throw GameError("it is not Vorbis, Opus, MP3, FLAC, WAV or M4A");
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
    ByteReader reader_;
    std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> file_{mpg123_new(nullptr, nullptr), mpg123_delete};
};

class Silence final : public RandomAccessDecoder {
public:
    Silence(int rate, std::int64_t length) { set_format(rate, length); }

private:
    void fill(std::int64_t /*first*/, std::span<float> stereo) override { std::ranges::fill(stereo, 0.0F); }
};

/// The first bytes after any ID3 tag, which some programs put before other formats than MP3.
std::string read_signature(ByteReader reader) {
    std::string head(64, '\0');
    reader.read(head.data(), std::ssize(head));
    if (head.starts_with("ID3")) {
        std::int64_t tag_size = 0;
        for (const char seven_bits : head.substr(6, 4)) tag_size = tag_size << 7 | (seven_bits & 0x7F);
        if (reader.seek(10 + tag_size, SEEK_SET) >= 0) reader.read(head.data(), std::ssize(head));
    }
    return head;
}

bool starts_with_any(std::string_view head, std::initializer_list<std::string_view> signatures) {
    return std::ranges::any_of(signatures, [&](std::string_view signature) { return head.starts_with(signature); });
}

/// MP4, Matroska, raw AAC, WMA, AC-3 and rarer ones.
bool is_rare(std::string_view head) {
    return head.substr(4, 4) == "ftyp" ||
           starts_with_any(head, {"\x1A\x45\xDF\xA3", "\xFF\xF1", "\xFF\xF9", "\x30\x26\xB2\x75", "\x0B\x77", "wvpk",
                                  "MAC ", "TTA1", "caff", ".snd", "#!AMR", "MPCK", "FLV"});
}

std::unique_ptr<AudioDecoder> open_unchained(const MediaSource& source) {
    const std::string head = read_signature(source());
    if (head.starts_with("OggS") && head.find("\x01vorbis") != std::string::npos) {
        return std::make_unique<VorbisDecoder>(source());
    }
    if (starts_with_any(head, {"OggS", "fLaC", "RIFF", "RIFX", "RF64", "FORM"})) {
        try {
            return open_simple_audio(source);
        } catch (const GameError&) {
            return open_rare_audio(source);  // Ogg and RIFF also hold videos, and rarer codecs.
        }
    }
    if (is_rare(head)) return open_rare_audio(source);
    // MP3 has no signature, and may begin with padding.
    return std::make_unique<MpegDecoder>(source());
}

}  // namespace

void AudioDecoder::set_format(std::int64_t rate, std::int64_t length) {
    if (rate < 1000 || rate > 768'000) throw GameError(fmt::format("its rate of {} Hz is not supported", rate));
    if (length < 0) throw GameError("its length cannot be read");
    rate_ = static_cast<int>(rate);
    length_ = length;
}

std::unique_ptr<AudioDecoder> open_audio(const MediaSource& source) {
    if (!read_signature(source()).starts_with("OggS")) return open_unchained(source);
    std::vector<DecoderOpener> links;
    for (MediaSource& link : ogg_links(source)) {
        links.emplace_back([link = std::move(link)] { return open_unchained(link); });
    }
    return links.size() == 1 ? links.front()() : open_chain(std::move(links));
}

std::unique_ptr<AudioDecoder> make_silence(int rate, std::int64_t length) {
    return std::make_unique<Silence>(rate, length);
}

}  // namespace emaki
