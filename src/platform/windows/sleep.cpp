#include "platform/sleep.h"

#include <cmath>

#include "platform/windows/win32.h"

namespace emaki {

void sleep_seconds(double seconds) {
    if (!(seconds > 0)) return;
    // `Sleep` counts in the scheduler's ticks, which may be as long as a frame.
    constexpr DWORD kHighResolution = 2;
    const Handle timer = owned(CreateWaitableTimerExW(nullptr, nullptr, kHighResolution, TIMER_ALL_ACCESS));
    const LARGE_INTEGER from_now{.QuadPart = -std::llround(std::ceil(seconds * 1e7))};
    if (timer && SetWaitableTimer(timer.get(), &from_now, 0, nullptr, nullptr, FALSE) != FALSE) {
        WaitForSingleObject(timer.get(), INFINITE);
    } else {
        Sleep(static_cast<DWORD>(std::ceil(seconds * 1000)));
    }
}

}  // namespace emaki
