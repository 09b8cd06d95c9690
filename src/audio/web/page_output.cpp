#include <algorithm>

#include "audio/output.h"
#include "platform/web/imports.h"

namespace emaki {
namespace {

const AudioOutput::Source* playing = nullptr;

/// The page asks for each block while the engine is suspended, which is never with the mixer locked.
class PageOutput final : public AudioOutput {
public:
    ~PageOutput() override { playing = nullptr; }

    void start(const Source& source) override {
        source_ = source;
        playing = &source_;
        page_start_sound();
    }

    [[nodiscard]] bool is_running() const override { return page_queued_seconds() >= 0; }
    [[nodiscard]] double queued_seconds() const override { return std::max(page_queued_seconds(), 0.0); }

private:
    Source source_;
};

}  // namespace

std::unique_ptr<AudioOutput> make_audio_output(Log& /*log*/) { return std::make_unique<PageOutput>(); }

}  // namespace emaki

/// Returns false if nothing is left to play.
extern "C" [[gnu::used]] bool emaki_mix(float* stereo, int frames) {
    return emaki::playing != nullptr && (*emaki::playing)({stereo, stereo + 2 * frames});
}
