#include "audio/chain_decoder.h"

#include <algorithm>
#include <numeric>

#include "audio/output.h"
#include "audio/resampler.h"
#include "base/errors.h"

namespace emaki {
namespace {

/// Keeps sums and products of lengths far from overflow, whatever a file says.
constexpr std::int64_t kLongestLinkFrames = std::int64_t{1} << 40;

class ResampledDecoder final : public AudioDecoder {
public:
    explicit ResampledDecoder(std::unique_ptr<AudioDecoder> source) : source_(std::move(source)) {
        set_format(kMixRate, std::min(source_->length(), kLongestLinkFrames) * kMixRate / source_->rate());
        resampler_.set_rate(source_->rate());
    }

    std::size_t read(std::span<float> stereo) override {
        const std::int64_t frames = std::clamp<std::int64_t>(length() - position_, 0, std::ssize(stereo) / 2);
        for (std::span<float> room = resampler_.append(resampler_.input_for(frames)); !room.empty();) {
            const std::size_t got = source_->read(room);
            if (got == 0) return 0;
            room = room.subspan(2 * got);
        }
        resampler_.convert(stereo.first(2 * frames));
        position_ += frames;
        return frames;
    }

    /// Starts where a frame of each rate coincides, early enough to fill the filter.
    bool seek(std::int64_t frame) override {
        constexpr std::int64_t kRunUpFrames = 2048;
        const int period = kMixRate / std::gcd(kMixRate, source_->rate());
        position_ = std::max<std::int64_t>(frame - kRunUpFrames, 0) / period * period;
        if (!source_->seek(position_ * source_->rate() / kMixRate)) return false;
        resampler_ = {};
        resampler_.set_rate(source_->rate());
        std::vector<float> run_up(2 * (frame - position_));
        return 2 * read(run_up) == run_up.size();
    }

private:
    std::unique_ptr<AudioDecoder> source_;
    Resampler resampler_;
    std::int64_t position_ = 0;
};

class ChainDecoder final : public AudioDecoder {
public:
    explicit ChainDecoder(std::vector<DecoderOpener> links) : links_(std::move(links)), link_(links_.front()()) {
        std::vector formats{std::pair(link_->rate(), link_->length())};
        try {
            for (const DecoderOpener& open : std::span(links_).subspan(1)) {
                const auto link = open();
                formats.emplace_back(link->rate(), link->length());
            }
        } catch (const GameError&) {
            links_.resize(formats.size());  // As a file that is cut off, it plays up to the damage.
        }
        const bool alike = std::ranges::all_of(formats, [&](const auto& each) { return each.first == link_->rate(); });
        const int common_rate = alike ? link_->rate() : kMixRate;
        for (const auto& [link_rate, frames] : formats) {
            starts_.push_back(starts_.back() + std::min(frames, kLongestLinkFrames) * common_rate / link_rate);
        }
        set_format(common_rate, starts_.back());
        link_ = at_common_rate(std::move(link_));
    }

    std::size_t read(std::span<float> stereo) override {
        if (position_ == starts_[index_ + 1] && !move_to(position_)) return 0;
        const std::int64_t wanted = std::min<std::int64_t>(std::ssize(stereo) / 2, starts_[index_ + 1] - position_);
        const std::size_t frames = wanted > 0 ? link_->read(stereo.first(2 * wanted)) : 0;
        position_ += static_cast<std::int64_t>(frames);
        return frames;
    }

    bool seek(std::int64_t frame) override { return move_to(frame); }

private:
    [[nodiscard]] std::unique_ptr<AudioDecoder> at_common_rate(std::unique_ptr<AudioDecoder> link) const {
        if (link->rate() == rate()) return link;
        return std::make_unique<ResampledDecoder>(std::move(link));
    }

    bool move_to(std::int64_t frame) {
        if (frame < 0 || frame > length()) return false;
        const std::size_t index = std::upper_bound(starts_.begin(), starts_.end() - 1, frame) - starts_.begin() - 1;
        const bool is_new = index != index_;
        try {
            if (is_new) link_ = at_common_rate(links_[index]());
        } catch (const GameError&) {
            return false;  // The file has changed since it was opened.
        }
        index_ = index;
        position_ = frame;
        const std::int64_t within = frame - starts_[index];
        return frame == length() || (is_new && within == 0) || link_->seek(within);
    }

    std::vector<DecoderOpener> links_;
    std::unique_ptr<AudioDecoder> link_;
    std::vector<std::int64_t> starts_{0};  // Of each link, and then the end of the last.
    std::size_t index_ = 0;
    std::int64_t position_ = 0;
};

}  // namespace

std::unique_ptr<AudioDecoder> open_chain(std::vector<DecoderOpener> links) {
    return std::make_unique<ChainDecoder>(std::move(links));
}

}  // namespace emaki
