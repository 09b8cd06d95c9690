#pragma once

#include <cstddef>
#include <memory>

#include "image/surface.h"

namespace emaki {

/// Hands out pixel buffers and takes them back, since fresh memory costs more in page faults than most ops do.
/// Any thread may call it, and buffers may outlive it.
class PixelPool {
public:
    /// Keeps no more than `spare_limit_bytes` of unused buffers.
    explicit PixelPool(std::size_t spare_limit_bytes);

    /// The pixels are not cleared. `scratch_bytes` of working room follow them.
    [[nodiscard]] Surface allocate(PixelSize size, std::size_t scratch_bytes = 0) const;
    [[nodiscard]] std::size_t spare_bytes() const;

private:
    class Spares;
    std::shared_ptr<Spares> spares_;
};

}  // namespace emaki
