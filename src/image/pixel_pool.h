#pragma once

#include <cstddef>
#include <memory>

#include "image/surface.h"

namespace emaki {

/// Hands out pixel buffers and takes them back, since fresh memory costs more in page faults than most ops do.
/// Any thread may call it, and buffers may outlive it.
class PixelPool {
public:
    /// Kernels may read, but not use, this much past the last pixel of a buffer.
    static constexpr std::size_t kSlackBytes = 128;

    /// Keeps no more than `spare_limit_bytes` of unused buffers.
    explicit PixelPool(std::size_t spare_limit_bytes);

    /// The pixels are not cleared.
    [[nodiscard]] Surface allocate(PixelSize size) const;
    [[nodiscard]] std::size_t spare_bytes() const;

private:
    class Spares;
    std::shared_ptr<Spares> spares_;
};

}  // namespace emaki
