#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>

#include "base/string_map.h"
#include "base/worker_pool.h"

namespace emaki {

class Resolver;

/// The keys that workers are to resolve ahead of time. Any thread may call it.
class Prefetcher : public std::enable_shared_from_this<Prefetcher> {
public:
    using Listener = std::function<void(const std::string&)>;

    Prefetcher(Resolver& resolver, WorkerPool& workers) : resolver_(resolver), workers_(workers) {}

    /// Asking again with a higher priority moves a key forward.
    void request(std::string_view key, WorkPriority priority);
    void cancel(std::string_view key);
    void cancel_all();
    [[nodiscard]] bool pending(std::string_view key) const;
    /// Where the pool has no threads, requests wait for this. It resolves the most urgent, and is false if there was
    /// none.
    bool work_inline();
    void set_listener(Listener listener);

    /// Cancels all, and waits for those that have started. The resolver is not touched afterwards.
    void close();

private:
    struct Request {
        WorkPriority priority = WorkPriority::kIdle;
        std::uint64_t ticket = 0;  ///< Tells its job from those of earlier requests, which do nothing.
    };

    void work(const std::string& key, std::uint64_t ticket);

    Resolver& resolver_;
    WorkerPool& workers_;
    mutable std::mutex mutex_;
    std::condition_variable job_ended_;
    StringMap<Request> queued_;
    StringSet running_;
    std::uint64_t tickets_ = 0;
    int jobs_in_progress_ = 0;
    bool closed_ = false;
    std::mutex listener_mutex_;
    Listener listener_;
};

}  // namespace emaki
