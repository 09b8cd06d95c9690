#pragma once

namespace emaki {

/// Returns at once if `seconds` is not positive.
void sleep_seconds(double seconds);

}  // namespace emaki
