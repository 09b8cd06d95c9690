#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <vector>

namespace emaki {

/// How long the last frames took, in real time even when the game's clock is set by hand. One thread notes them,
/// and any may read.
class FrameTimes {
public:
    using Instant = std::chrono::steady_clock::time_point;

    static Instant now() { return std::chrono::steady_clock::now(); }

    void note(Instant began) {
        ring_[count_ % kKept] = std::chrono::duration<float, std::milli>(now() - began).count();
        ++count_;
    }

    /// Oldest first.
    [[nodiscard]] std::vector<float> milliseconds() const {
        const std::size_t end = count_;
        std::vector<float> times;
        for (std::size_t at = end > kKept ? end - kKept : 0; at < end; ++at) times.push_back(ring_[at % kKept]);
        return times;
    }

private:
    static constexpr std::size_t kKept = 120;

    std::array<std::atomic<float>, kKept> ring_{};
    std::atomic<std::size_t> count_ = 0;
};

}  // namespace emaki
