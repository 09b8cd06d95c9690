#include <malloc.h>

#include "render/heap.h"

namespace emaki {

void keep_freed_memory() {
    mallopt(M_MMAP_THRESHOLD, 3 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
}

}  // namespace emaki
