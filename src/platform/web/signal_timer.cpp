#include "platform/signal_timer.h"

#include <csignal>

#include "platform/web/imports.h"

namespace emaki {
namespace {

struct Schedule {
    std::chrono::milliseconds period;
    std::chrono::steady_clock::time_point due;
};

Schedule* schedule = nullptr;

}  // namespace

int SignalTimer::signal_number() { return SIGUSR2; }

SignalTimer::SignalTimer(std::chrono::milliseconds period)
    : handle_(schedule = new Schedule{period, std::chrono::steady_clock::now() + period}) {}

SignalTimer::~SignalTimer() { delete std::exchange(schedule, nullptr); }

}  // namespace emaki

/// Nothing can interrupt a page. But Python calls this at each jump and call, in the place of its own function.
extern "C" void __wrap__Py_CheckEmscriptenSignalsPeriodically() {
    using emaki::schedule;
    constexpr unsigned kCallsBetweenLooks = 4096;
    static unsigned calls = 0;
    if (++calls % kCallsBetweenLooks != 0) return;
    emaki::let_page_work();
    if (const auto now = std::chrono::steady_clock::now(); schedule != nullptr && now >= schedule->due) {
        schedule->due = now + schedule->period;
        std::raise(emaki::SignalTimer::signal_number());
    }
}
