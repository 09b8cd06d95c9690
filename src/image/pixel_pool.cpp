#include "image/pixel_pool.h"

#include <algorithm>
#include <mutex>
#include <vector>

#include "platform/memory.h"

namespace emaki {

class PixelPool::Spares {
public:
    explicit Spares(std::size_t limit_bytes) : limit_bytes_(limit_bytes) {}
    Spares(const Spares&) = delete;
    Spares& operator=(const Spares&) = delete;
    ~Spares() { shrink_to(0); }

    PixelBuffer take(std::size_t bytes) {
        if (bytes >= kSmallestBytes) {
            const std::scoped_lock lock(mutex_);
            // The newest is the likeliest to be in the CPU's cache still.
            const auto found = std::find_if(buffers_.rbegin(), buffers_.rend(), [&](const PixelBuffer& spare) {
                return spare.bytes >= bytes && spare.bytes <= bytes + bytes / 8;
            });
            if (found != buffers_.rend()) {
                const PixelBuffer buffer = *found;
                buffers_.erase(std::next(found).base());
                bytes_ -= buffer.bytes;
                return buffer;
            }
        }
        return {static_cast<Pixel*>(allocate_pixel_memory(bytes)), bytes};
    }

    void give_back(PixelBuffer buffer) {
        if (buffer.bytes < kSmallestBytes || buffer.bytes > limit_bytes_) return release(buffer);
        const std::scoped_lock lock(mutex_);
        shrink_to(limit_bytes_ - buffer.bytes);
        buffers_.push_back(buffer);
        bytes_ += buffer.bytes;
    }

    std::size_t bytes() {
        const std::scoped_lock lock(mutex_);
        return bytes_;
    }

private:
    static constexpr std::size_t kSmallestBytes = 128 << 10;  // malloc recycles smaller ones well.

    static void release(PixelBuffer buffer) { free_pixel_memory(buffer.pixels, buffer.bytes); }

    void shrink_to(std::size_t bytes) {
        while (bytes_ > bytes) {
            bytes_ -= buffers_.front().bytes;
            release(buffers_.front());
            buffers_.erase(buffers_.begin());
        }
    }

    std::size_t limit_bytes_;
    std::mutex mutex_;
    std::vector<PixelBuffer> buffers_;  // oldest first
    std::size_t bytes_ = 0;
};

PixelPool::PixelPool(std::size_t spare_limit_bytes) : spares_(std::make_shared<Spares>(spare_limit_bytes)) {}

Surface PixelPool::allocate(PixelSize size, std::size_t scratch_bytes) const {
    struct Lease {
        Lease(std::shared_ptr<Spares> from, std::size_t bytes, std::size_t scratch)
            : lender(std::move(from)), whole(lender->take(bytes + scratch)), used{whole.pixels, bytes} {}
        Lease(const Lease&) = delete;
        Lease& operator=(const Lease&) = delete;
        ~Lease() { lender->give_back(whole); }

        std::shared_ptr<Spares> lender;
        PixelBuffer whole;
        PixelBuffer used;
    };
    const auto lease = std::make_shared<Lease>(spares_, sizeof(Pixel) * size.width * size.height, scratch_bytes);
    return {lease->used.pixels, size.width, size.height, size.width, false, {lease, &lease->used}};
}

std::size_t PixelPool::spare_bytes() const { return spares_->bytes(); }

}  // namespace emaki
