// What only a page has to do more about.
#include "platform/process.h"

#include "platform/native_window.h"

namespace emaki {

int run_main(const std::function<int()>& work) { return work(); }

bool has_lost_graphics() { return false; }

void await_graphics() {}

}  // namespace emaki
