#include "platform/signal_timer.h"

#include <csignal>

#include "platform/windows/win32.h"

namespace emaki {

int SignalTimer::signal_number() { return SIGBREAK; }

/// The handler runs on a thread of the system's, which does as well for setting a flag.
SignalTimer::SignalTimer(std::chrono::milliseconds period) {
    const auto tick = [](void* /*context*/, BOOLEAN /*fired*/) {
        // Not by `raise`, with which the C runtime would forget the handler.
        const auto handler = std::signal(SIGBREAK, SIG_IGN);
        std::signal(SIGBREAK, handler);
        if (handler != SIG_DFL && handler != SIG_IGN) handler(SIGBREAK);
    };
    const auto every = static_cast<DWORD>(period.count());
    if (CreateTimerQueueTimer(&handle_, nullptr, tick, nullptr, every, every, WT_EXECUTEINTIMERTHREAD) == FALSE)
        throw std::system_error(last_system_error(), "cannot make a timer");
}

SignalTimer::~SignalTimer() { DeleteTimerQueueTimer(nullptr, handle_, INVALID_HANDLE_VALUE); }

}  // namespace emaki
