#pragma once

#include <functional>

#include "image/pixel_pool.h"

namespace emaki {

class WorkerPool;

/// What an op works with: recycled buffers, and threads to share its rows. Any thread may use it.
class OpContext {
public:
    OpContext(WorkerPool& workers, std::size_t spare_limit_bytes) : workers_(workers), pool_(spare_limit_bytes) {}

    /// The pixels are not cleared.
    [[nodiscard]] Surface allocate(PixelSize size, bool opaque) const;
    /// A surface for a result that is made of `source` pixel by pixel. It is `source` itself, if that was given up.
    [[nodiscard]] Surface allocate_over(const Surface& source, bool opaque) const;
    /// The same context, in which `surface` may be written over. Nothing else may share its memory.
    [[nodiscard]] OpContext giving_up(const Surface& surface) const;
    [[nodiscard]] const PixelPool& pool() const { return pool_; }

    /// Calls `body(begin, end)` over [0, rows), on several threads if that is worth waking them. `row_cost` is the
    /// number of pixels that could be copied in the time of one row.
    void share_rows(int rows, int row_cost, const std::function<void(int, int)>& body) const;

private:
    WorkerPool& workers_;
    PixelPool pool_;
    const PixelBuffer* given_up_ = nullptr;
};

}  // namespace emaki
