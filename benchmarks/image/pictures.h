#pragma once

#include <benchmark/benchmark.h>

#include <random>

#include "base/worker_pool.h"
#include "image/resample.h"

namespace emaki {

inline constexpr PixelSize kFullHd{1920, 1080};

/// Soft blots of colour, 20 pixels across.
inline Surface blots(PixelSize size, bool opaque) {
    std::mt19937 random(1);
    Surface seeds = Surface::allocate({size.width / 20, size.height / 20});
    seeds.opaque = opaque;
    for (int i = 0; i < seeds.width * seeds.height; ++i) {
        const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
        seeds.pixels[i] = premultiplied({byte(), byte(), byte(), opaque ? std::uint8_t{255} : byte()});
    }
    WorkerPool workers(1);
    return scale(OpContext(workers, 0), seeds, size, true);
}

/// Reports the time on the clock, and the CPU time of all threads.
inline void in_milliseconds(benchmark::internal::Benchmark* run) {
    run->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
}

}  // namespace emaki
