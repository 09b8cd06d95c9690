#pragma once

#include <chrono>

namespace emaki {

/// Sends a signal to the thread that made it, at every period while it lives. That can interrupt running code where
/// there is no other thread to do so.
class SignalTimer {
public:
    /// Nothing else uses this signal. It must have a handler before a timer is made.
    static int signal_number();

    /// System calls that the signal interrupts start again where they can. Throws std::system_error.
    explicit SignalTimer(std::chrono::milliseconds period);
    SignalTimer(const SignalTimer&) = delete;
    SignalTimer& operator=(const SignalTimer&) = delete;
    ~SignalTimer();

private:
    void* handle_ = nullptr;
};

}  // namespace emaki
