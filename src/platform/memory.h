#pragma once

#include <cstddef>

namespace emaki {

/// Aligned to a cache line. Large blocks come straight from the system, so that freeing them really shrinks the
/// process. Throws std::bad_alloc.
void* allocate_pixel_memory(std::size_t bytes);
void free_pixel_memory(void* memory, std::size_t bytes);

/// The back end's part of those two. Null if there is no room.
void* map_pages(std::size_t bytes);
void unmap_pages(void* memory, std::size_t bytes);

/// Zeroed pages that take memory only once they are written, for unmap_pages(). Null where the system has none such.
void* map_sparse_pages(std::size_t bytes);

/// What such pages cost the system, once some of their bytes are written.
std::size_t sparse_pages_cost(std::size_t bytes, std::size_t written);

/// A cache's budget in bytes, which is no more than a 32-bit process can spare.
std::size_t budget_of(double megabytes);

/// Gives the system what has been freed, as after reading the scripts.
void release_freed_memory();

/// Has the allocator keep a few megabytes of what is freed. Mesa allocates and frees that much in every frame, and
/// getting the pages back from the system each time costs as much as setting up the triangles.
void keep_freed_memory();

}  // namespace emaki
