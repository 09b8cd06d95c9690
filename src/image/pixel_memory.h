#pragma once

#include <cstddef>

namespace emaki {

/// Aligned to a cache line. Large blocks come straight from the system, so that freeing them really shrinks the
/// process. Throws std::bad_alloc.
void* allocate_pixel_memory(std::size_t bytes);
void free_pixel_memory(void* memory, std::size_t bytes);

}  // namespace emaki
