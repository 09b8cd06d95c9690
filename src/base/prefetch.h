#pragma once

#include <cstddef>

namespace emaki {

/// Asks the CPU to start fetching memory that will soon be read. `start` may be null.
inline void prefetch(const void* start, std::size_t bytes = 1) {
    constexpr std::size_t kCacheLine = 64;
    for (std::size_t at = 0; start != nullptr && at < bytes; at += kCacheLine)
        __builtin_prefetch(static_cast<const char*>(start) + at);
    asm volatile("");  // Or GCC finds that a function which only prefetches has no effect, and drops its calls.
}

}  // namespace emaki
