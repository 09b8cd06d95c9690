#pragma once

namespace emaki {

/// From now on, a request of the system's to end the program sets a flag and closes the window, so that the game can
/// write what it has to. If the program is still there some seconds later, it is ended.
void catch_termination();
bool is_terminating();

}  // namespace emaki
