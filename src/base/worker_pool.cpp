#include "base/worker_pool.h"

#include <algorithm>
#include <cassert>
#include <exception>
#include <memory>

#include "base/threads.h"

namespace emaki {
namespace {

/// Shared, since a helper may start after the loop has ended. It then finds no piece, and never touches `body`.
class ParallelLoop {
public:
    ParallelLoop(int count, int grain, const std::function<void(int, int)>& body)
        : count_(count), grain_(grain), body_(&body) {}

    void take_part() {
        std::unique_lock lock(mutex_);
        ++taking_part_;
        while (next_ < count_ && !failure_) {
            const int begin = next_;
            const int end = next_ += std::min(grain_, count_ - begin);
            lock.unlock();
            std::exception_ptr failure;
            try {
                (*body_)(begin, end);
            } catch (...) {
                failure = std::current_exception();
            }
            lock.lock();
            if (!failure_) failure_ = failure;
        }
        if (--taking_part_ == 0) all_left_.notify_one();
    }

    void finish() {
        std::unique_lock lock(mutex_);
        all_left_.wait(lock, [this] { return taking_part_ == 0; });
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    int count_;
    int grain_;
    const std::function<void(int, int)>* body_;
    std::mutex mutex_;
    std::condition_variable all_left_;
    int next_ = 0;
    int taking_part_ = 0;
    std::exception_ptr failure_;
};

}  // namespace

int WorkerPool::default_thread_count() { return has_threads() ? std::clamp(usable_cores() - 1, 1, 7) : 0; }

WorkerPool::WorkerPool(int thread_count) {
    assert(thread_count >= 0);
    for (int i = 0; i < thread_count; ++i) threads_.emplace_back([this] { work(); });
}

WorkerPool::~WorkerPool() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    work_came_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void WorkerPool::submit(WorkPriority priority, std::function<void()> job) {
    if (threads_.empty()) return job();
    {
        const std::scoped_lock lock(mutex_);
        queues_[static_cast<std::size_t>(priority)].push_back(std::move(job));
        ++queued_;
    }
    work_came_.notify_one();
}

void WorkerPool::parallel_for(int count, int grain, const std::function<void(int, int)>& body) {
    assert(grain > 0);
    if (count <= grain) {
        if (count > 0) body(0, count);
        return;
    }
    int helpers = (count - 1) / grain;
    {
        const std::scoped_lock lock(mutex_);
        helpers = std::min(helpers, thread_count() - running_);
    }
    const auto loop = std::make_shared<ParallelLoop>(count, grain, body);
    for (int i = 0; i < helpers; ++i) submit(WorkPriority::kNow, [loop] { loop->take_part(); });
    loop->take_part();
    loop->finish();
}

void WorkerPool::wait_until_idle() {
    std::unique_lock lock(mutex_);
    went_idle_.wait(lock, [this] { return queued_ + running_ == 0; });
}

void WorkerPool::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        work_came_.wait(lock, [this] { return stopping_ || queued_ > 0; });
        if (stopping_) return;
        auto& queue = *std::ranges::find_if(queues_, [](const auto& jobs) { return !jobs.empty(); });
        std::function<void()> job = std::move(queue.front());
        queue.pop_front();
        --queued_;
        ++running_;
        lock.unlock();
        job();
        job = nullptr;
        lock.lock();
        if (--running_ + queued_ == 0) went_idle_.notify_all();
    }
}

}  // namespace emaki
