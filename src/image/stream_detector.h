#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>

#include "base/lru_cache.h"

namespace emaki {

/// Notices an op that gets new arguments frame after frame. Its results would flush the cache and never be asked for
/// again; dropped at once, a few buffers serve them all. Not thread-safe.
class StreamDetector {
public:
    /// Streams count only once they have made `allowance_bytes` without a pause.
    explicit StreamDetector(std::size_t allowance_bytes) : allowance_bytes_(allowance_bytes) {}

    /// Notes a new result, and returns true if it continues a stream. `family` stands for its ops and files without
    /// their numbers. A key that was dropped before is part of a loop instead.
    bool note_result(std::string_view key, std::size_t family, std::size_t bytes);
    void note_dropped(std::string_view key);
    void end_frame();

    [[nodiscard]] bool flowing() const { return streamed_bytes_ > allowance_bytes_; }

private:
    struct Frames {
        std::uint64_t first = 0;
        std::uint64_t last = 0;
    };

    std::size_t allowance_bytes_;
    std::uint64_t frame_ = 0;
    std::uint64_t last_streamed_frame_ = 0;
    std::size_t streamed_bytes_ = 0;
    std::unordered_map<std::size_t, Frames> families_;
    LruCache<bool> dropped_;
};

}  // namespace emaki
