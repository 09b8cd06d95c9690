#include "platform/memory.h"

#include <new>

namespace emaki {
namespace {

constexpr std::size_t kMappedFromBytes = 128 << 10;
constexpr std::align_val_t kCacheLine{64};

}  // namespace

void* allocate_pixel_memory(std::size_t bytes) {
    if (bytes < kMappedFromBytes) return operator new(bytes, kCacheLine);
    void* memory = map_pages(bytes);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}

void free_pixel_memory(void* memory, std::size_t bytes) {
    if (bytes < kMappedFromBytes) return operator delete(memory, kCacheLine);
    unmap_pages(memory, bytes);
}

}  // namespace emaki
