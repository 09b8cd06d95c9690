#include <malloc.h>
#include <sys/mman.h>

#include <new>

#include "platform/memory.h"

namespace emaki {
namespace {

constexpr std::size_t kMappedFromBytes = 128 << 10;
constexpr std::align_val_t kCacheLine{64};

}  // namespace

void* allocate_pixel_memory(std::size_t bytes) {
    if (bytes < kMappedFromBytes) return operator new(bytes, kCacheLine);
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    // Every page is about to be written, and one fault for each costs more. Both are hints that may be refused.
    madvise(memory, bytes, MADV_HUGEPAGE);
    madvise(memory, bytes, MADV_POPULATE_WRITE);
    return memory;
}

void free_pixel_memory(void* memory, std::size_t bytes) {
    if (bytes < kMappedFromBytes) return operator delete(memory, kCacheLine);
    munmap(memory, bytes);
}

void keep_freed_memory() {
    mallopt(M_MMAP_THRESHOLD, 3 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
}

}  // namespace emaki
