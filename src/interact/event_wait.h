#pragma once

namespace emaki {

/// Sleeps until SDL has an event, for at most `seconds`. Where the engine has no threads it returns sooner, since
/// nothing else would look for changed files or a request to end. Returns whether there may be something to do.
bool wait_for_event(double seconds);

}  // namespace emaki
