#include "platform/signal_timer.h"

#include <unistd.h>

#include <csignal>
#include <ctime>
#include <system_error>

namespace emaki {

int SignalTimer::signal_number() { return SIGRTMIN; }

SignalTimer::SignalTimer(std::chrono::milliseconds period) {
    struct sigaction action {};
    sigaction(signal_number(), nullptr, &action);
    action.sa_flags |= SA_RESTART;
    sigaction(signal_number(), &action, nullptr);

    sigevent event{};
    event.sigev_notify = SIGEV_THREAD_ID;
    event.sigev_signo = signal_number();
    event._sigev_un._tid = gettid();  // Older glibc has no other name for it.
    if (timer_create(CLOCK_MONOTONIC, &event, &handle_) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot make a timer");
    const timespec every{period.count() / 1000, period.count() % 1000 * 1'000'000};
    const itimerspec schedule{every, every};
    timer_settime(handle_, 0, &schedule, nullptr);
}

SignalTimer::~SignalTimer() { timer_delete(handle_); }

}  // namespace emaki
