#pragma once

#include <array>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace emaki {

enum class WorkPriority : std::uint8_t {
    kNow,   ///< A frame waits for it.
    kSoon,  ///< The next picture.
    kIdle,  ///< A guess.
};

/// Threads that sleep until there is work. Any thread may call it, a worker too. A pool of no threads does all on the
/// caller's, before the call returns.
class WorkerPool {
public:
    /// One for each core but the caller's, from 1 to 7. None where the engine has no threads.
    static int default_thread_count();

    explicit WorkerPool(int thread_count = default_thread_count());
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    /// Waits for the jobs that have started, and drops the rest.
    ~WorkerPool();

    /// Jobs start by priority, then in order. A job must not throw.
    void submit(WorkPriority priority, std::function<void()> job);

    /// Calls `body(begin, end)` for pieces of [0, count), each `grain` long but the last. The caller works too, and
    /// waits only for pieces that others have begun. The first exception is rethrown.
    void parallel_for(int count, int grain, const std::function<void(int, int)>& body);

    /// Waits until no job is queued or running. Not for workers.
    void wait_until_idle();

    [[nodiscard]] int thread_count() const { return static_cast<int>(threads_.size()); }

private:
    void work();

    std::mutex mutex_;
    std::condition_variable work_came_;
    std::condition_variable went_idle_;
    std::array<std::deque<std::function<void()>>, 3> queues_;
    int queued_ = 0;
    int running_ = 0;
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace emaki
