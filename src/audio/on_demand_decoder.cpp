#include "audio/on_demand_decoder.h"

#include "base/errors.h"

namespace emaki {
namespace {

class OnDemandDecoder final : public AudioDecoder {
public:
    explicit OnDemandDecoder(DecoderOpener open) : open_(std::move(open)) {
        const auto sound = open_();
        set_format(sound->rate(), sound->length());
    }

    std::size_t read(std::span<float> stereo) override {
        if (!sound_ && (position_ >= length() || !seek(position_))) return 0;
        const std::size_t frames = sound_->read(stereo);
        position_ += static_cast<std::int64_t>(frames);
        if (frames == 0 || position_ >= length()) sound_.reset();
        return frames;
    }

    bool seek(std::int64_t frame) override {
        const bool is_new = !sound_;
        try {
            if (is_new) sound_ = open_();
        } catch (const GameError&) {
            return false;  // The file has changed since it was opened.
        }
        position_ = frame;
        return (is_new && frame == 0) || sound_->seek(frame);
    }

private:
    DecoderOpener open_;
    std::unique_ptr<AudioDecoder> sound_;
    std::int64_t position_ = 0;
};

}  // namespace

std::unique_ptr<AudioDecoder> open_on_demand(DecoderOpener open) {
    return std::make_unique<OnDemandDecoder>(std::move(open));
}

}  // namespace emaki
