#include <malloc.h>
#include <sys/mman.h>

#include "platform/memory.h"

namespace emaki {

void* map_pages(std::size_t bytes) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return nullptr;
    // Every page is about to be written, and one fault for each costs more. Both are hints that may be refused.
    madvise(memory, bytes, MADV_HUGEPAGE);
    madvise(memory, bytes, MADV_POPULATE_WRITE);
    return memory;
}

void* map_sparse_pages(std::size_t bytes) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return nullptr;
    madvise(memory, bytes, MADV_NOHUGEPAGE);
    return memory;
}

// The tables of the pages take a little, however few are written.
std::size_t sparse_pages_cost(std::size_t bytes, std::size_t written) { return written + bytes / 512; }

void release_freed_memory() { malloc_trim(0); }

void unmap_pages(void* memory, std::size_t bytes) { munmap(memory, bytes); }

void keep_freed_memory() {
    mallopt(M_MMAP_THRESHOLD, 3 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
}

}  // namespace emaki
