#pragma once

#include <functional>

namespace emaki {

/// From now on, a request of the system's to end the program sets a flag and calls `on_request`, on any thread, so that
/// the game can write what it has to. If the program is still there some seconds later, it is ended.
void catch_termination(std::function<void()> on_request);
bool is_terminating();
/// Where the engine has no threads, `on_request` waits for this call.
void poll_termination();

}  // namespace emaki
