#include "platform/memory.h"

#include "platform/windows/win32.h"

namespace emaki {

void* map_pages(std::size_t bytes) { return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE); }

void* map_sparse_pages(std::size_t bytes) { return map_pages(bytes); }

// All of them count towards the system's commit limit, and one that is only read becomes resident too.
std::size_t sparse_pages_cost(std::size_t bytes, std::size_t /*written*/) { return bytes; }

void release_freed_memory() { HeapCompact(GetProcessHeap(), 0); }

void unmap_pages(void* memory, std::size_t /*bytes*/) { VirtualFree(memory, 0, MEM_RELEASE); }

// The system's heap has no such setting.
void keep_freed_memory() {}

}  // namespace emaki
