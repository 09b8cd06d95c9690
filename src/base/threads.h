#pragma once

namespace emaki {

/// False if the environment has EMAKI_THREADS=0, or the build has the option EMAKI_THREADS off. The engine then starts
/// no thread: each part does its work when it is asked, or when the event loop has time. It never changes in a run.
[[nodiscard]] bool has_threads();

/// How many threads can work at once, the caller's among them.
[[nodiscard]] int usable_cores();

}  // namespace emaki
