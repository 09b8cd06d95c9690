#include "interact/event_wait.h"

#include <SDL_events.h>

#include <algorithm>
#include <cmath>

#include "base/threads.h"
#include "platform/page.h"

namespace emaki {

bool wait_for_event(double seconds) {
    constexpr double kLongestWaitMs = 1e9;
    constexpr double kPollEveryMs = 100;
    const double longest = has_threads() || is_in_page() ? kLongestWaitMs : kPollEveryMs;
    const auto milliseconds = static_cast<int>(std::clamp(std::ceil(seconds * 1000), 0.0, longest));
    return SDL_WaitEventTimeout(nullptr, milliseconds) != 0 || !has_threads();
}

}  // namespace emaki
