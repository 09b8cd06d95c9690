#include "platform/memory.h"

#include <algorithm>
#include <cstdint>
#include <new>

namespace emaki {
namespace {

constexpr std::size_t kMappedFromBytes = 128 << 10;
constexpr std::size_t kCacheLine = 64;

}  // namespace

void* allocate_pixel_memory(std::size_t bytes) {
    if (bytes < kMappedFromBytes) {
        // glibc's aligned allocation never reuses a freed block of the same size, so the heap would grow without end.
        auto* block = static_cast<std::uint8_t*>(operator new(bytes + kCacheLine));
        const std::size_t skipped = kCacheLine - reinterpret_cast<std::uintptr_t>(block) % kCacheLine;
        block[skipped - 1] = static_cast<std::uint8_t>(skipped);
        return block + skipped;
    }
    void* memory = map_pages(bytes);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}

std::size_t budget_of(double megabytes) {
    return static_cast<std::size_t>(std::min(megabytes * (1 << 20), static_cast<double>(SIZE_MAX / 4)));
}

void free_pixel_memory(void* memory, std::size_t bytes) {
    if (bytes >= kMappedFromBytes) return unmap_pages(memory, bytes);
    auto* aligned = static_cast<std::uint8_t*>(memory);
    operator delete(aligned - aligned[-1]);
}

}  // namespace emaki
