#include "base/worker_pool.h"

#include <gtest/gtest.h>

#include <atomic>
#include <latch>
#include <stdexcept>

namespace emaki {
namespace {

TEST(WorkerPool, StartsJobsByPriorityThenInOrder) {
    std::latch gate(1);
    std::string order;
    WorkerPool pool(1);
    pool.submit(WorkPriority::kNow, [&] { gate.wait(); });
    pool.submit(WorkPriority::kIdle, [&] { order += 'd'; });
    pool.submit(WorkPriority::kSoon, [&] { order += 'b'; });
    pool.submit(WorkPriority::kSoon, [&] { order += 'c'; });
    pool.submit(WorkPriority::kNow, [&] { order += 'a'; });
    gate.count_down();
    pool.wait_until_idle();
    EXPECT_EQ(order, "abcd");
}

TEST(WorkerPool, LoopsNestInsideWorkersAndCoverEachIndexOnce) {
    std::vector<std::atomic<int>> visits(101);
    WorkerPool pool(2);
    const auto visit = [&](int begin, int end) {
        for (int i = begin; i < end; ++i) ++visits[i];
    };
    for (int job = 0; job < 4; ++job) {
        pool.submit(WorkPriority::kIdle,
                    [&] { pool.parallel_for(5, 1, [&](int, int) { pool.parallel_for(101, 7, visit); }); });
    }
    pool.wait_until_idle();
    for (const auto& count : visits) EXPECT_EQ(count, 20);
}

TEST(WorkerPool, WithNoThreadsAllIsDoneBeforeTheCallReturns) {
    WorkerPool pool(0);
    std::string order;
    pool.submit(WorkPriority::kIdle, [&] { order += "job "; });
    pool.parallel_for(5, 2, [&](int begin, int end) { order += std::to_string(begin) + std::to_string(end); });
    EXPECT_EQ(order, "job 022445");
}

TEST(WorkerPool, ALoopPassesOnItsException) {
    WorkerPool pool(2);
    const auto fail = [](int begin, int) {
        if (begin == 30) throw std::runtime_error("no");
    };
    EXPECT_THROW(pool.parallel_for(100, 1, fail), std::runtime_error);
}

}  // namespace
}  // namespace emaki
