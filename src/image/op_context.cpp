#include "image/op_context.h"

#include <algorithm>

#include "base/worker_pool.h"

namespace emaki {

Surface OpContext::allocate(PixelSize size, bool opaque) const {
    Surface surface = pool_.allocate(size);
    surface.opaque = opaque;
    return surface;
}

Surface OpContext::allocate_over(const Surface& source, bool opaque) const {
    if (given_up_ == nullptr || source.buffer.get() != given_up_) return allocate(source.size(), opaque);
    return {source.pixels, source.width, source.height, source.stride, opaque, source.buffer};
}

OpContext OpContext::giving_up(const Surface& surface) const {
    OpContext context = *this;
    // Writing to a sparse one would cost memory that is not counted.
    if (!surface.painted && surface.buffer->bytes == surface.bytes()) context.given_up_ = surface.buffer.get();
    return context;
}

void OpContext::share_rows(int rows, int row_cost, const std::function<void(int, int)>& body) const {
    // About a quarter of a millisecond. Less than that is over before a sleeping thread has been of any help.
    constexpr std::int64_t kSharedFromCost = 2'000'000;
    constexpr int kPieceCost = 400'000;
    if (rows == 0 || row_cost == 0) return;
    if (std::int64_t{rows} * row_cost < kSharedFromCost) return body(0, rows);
    workers_.parallel_for(rows, std::max(1, kPieceCost / row_cost), body);
}

}  // namespace emaki
