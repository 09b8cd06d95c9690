#include "image/stream_detector.h"

namespace emaki {
namespace {

constexpr std::uint64_t kLongestPauseFrames = 3;
constexpr std::size_t kRememberedKeyBytes = 256 << 10;

}  // namespace

bool StreamDetector::note_result(std::string_view key, std::size_t family, std::size_t bytes) {
    if (dropped_.find(key) != nullptr) return false;
    Frames& frames = families_.try_emplace(family, Frames{frame_, frame_}).first->second;
    frames.last = frame_;
    if (frames.first == frame_) return false;
    last_streamed_frame_ = frame_;
    streamed_bytes_ += bytes;
    return true;
}

void StreamDetector::note_dropped(std::string_view key) {
    dropped_.insert(std::string(key), true, key.size());
    while (dropped_.bytes() > kRememberedKeyBytes) dropped_.erase(dropped_.oldest()->key);
}

void StreamDetector::end_frame() {
    ++frame_;
    std::erase_if(families_, [this](const auto& family) { return frame_ - family.second.last > kLongestPauseFrames; });
    if (frame_ - last_streamed_frame_ > kLongestPauseFrames) streamed_bytes_ = 0;
}

}  // namespace emaki
