#pragma once

#include <functional>

namespace emaki {

/// Runs `work` in a process of its own, and returns its exit status. The caller must have no other threads.
int run_in_child_process(const std::function<int()>& work);

}  // namespace emaki
