#pragma once

namespace emaki {

/// Has the allocator keep a few megabytes of what is freed. Mesa allocates and frees that much in every frame, and
/// getting the pages back from the system each time costs as much as setting up the triangles.
void keep_freed_memory();

}  // namespace emaki
