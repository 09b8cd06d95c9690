#include "platform/native_window.h"

namespace emaki {

bool has_lost_graphics() { return false; }

void await_graphics() {}

}  // namespace emaki
