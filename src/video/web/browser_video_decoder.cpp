#include <fmt/core.h>

#include <span>

#include "audio/web/blob.h"
#include "base/log.h"
#include "image/pixel_pool.h"
#include "video/masks.h"

namespace emaki {
namespace {

constexpr std::size_t kSpareFrameBytes = std::size_t{32} << 20;
/// The browser does not tell when the next frame is due.
constexpr double kSecondsBetweenLooks = 1.0 / 60;

/// A silent video element, which is kept in step with the channel that plays its sound.
class BrowserVideoDecoder final : public VideoDecoder {
public:
    BrowserVideoDecoder(const Video& video, FrameUse use, VideoPlace start, Log& log)
        : element_(page_open_video(blob_of(video.source).get(), start.seconds)), use_(use) {
        if (element_) return;
        log.warn(Diagnostic{.code = codes::kBadFile,
                            .message = fmt::format("cannot show '{}': this browser cannot decode it", video.file),
                            .subject = video.file});
    }

    [[nodiscard]] std::optional<Frame> frame_at(VideoPlace place, std::chrono::milliseconds /*patience*/) override {
        if (!element_) return std::nullopt;
        if (page_steer_video(element_.get(), place.seconds) || !picture_) picture_ = masked(copy_frame(), use_);
        return Frame{picture_, {place.round, place.seconds + kSecondsBetweenLooks}};
    }

    [[nodiscard]] bool failed() const override { return !element_; }

private:
    Surface copy_frame() {
        Surface frame = pool_.allocate(checked_size(page_width(element_.get()), page_height(element_.get())));
        page_copy_pixels(element_.get(), frame.pixels);
        Pixel common = ~Pixel{};
        for (const Pixel pixel : std::span(frame.pixels, frame.bytes() / sizeof(Pixel))) common &= pixel;
        frame.opaque = common >> 24 == 255;
        return frame;
    }

    PageObject element_;
    FrameUse use_;
    PixelPool pool_{kSpareFrameBytes};
    SurfacePtr picture_;
};

}  // namespace

std::unique_ptr<VideoDecoder> make_video_decoder(std::shared_ptr<const Video> video, FrameUse use, VideoPlace start,
                                                 Log& log) {
    return std::make_unique<BrowserVideoDecoder>(*video, use, start, log);
}

}  // namespace emaki
