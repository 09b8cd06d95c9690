#include "platform/memory.h"

#include <new>

#include "platform/windows/win32.h"

namespace emaki {
namespace {

constexpr std::size_t kMappedFromBytes = 128 << 10;
constexpr std::align_val_t kCacheLine{64};

}  // namespace

void* allocate_pixel_memory(std::size_t bytes) {
    if (bytes < kMappedFromBytes) return operator new(bytes, kCacheLine);
    void* memory = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}

void free_pixel_memory(void* memory, std::size_t bytes) {
    if (bytes < kMappedFromBytes) return operator delete(memory, kCacheLine);
    VirtualFree(memory, 0, MEM_RELEASE);
}

// The system's heap has no such setting.
void keep_freed_memory() {}

}  // namespace emaki
