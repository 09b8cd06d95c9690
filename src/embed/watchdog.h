#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <thread>

#include "platform/signal_timer.h"

namespace emaki {

/// Gets a word in when the main thread has run for a while without waiting. It costs running code nothing: a thread
/// of its own notices, and has Python call back between two instructions. Where the engine has no threads, a timer's
/// signal does that.
class Watchdog {
public:
    /// Runs on the main thread, several times a second, and may throw into the running code.
    /// `stretch` is the same for all calls between two waits.
    using Check = std::function<void(unsigned stretch)>;

    explicit Watchdog(Check check);
    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;
    ~Watchdog();

    /// Call it just before and just after each wait.
    void turn() {
        ++turns_;
        turns_.notify_one();
    }
    [[nodiscard]] unsigned stretch() const { return turns_; }

    /// For a loop that may run no Python to call now and then.
    static void let_in();

private:
    void watch(const std::stop_token& stop);
    void start_timer();

    std::atomic<unsigned> turns_ = 0;  // Odd during a wait.
    /// Python may still hold a call when this has gone.
    std::shared_ptr<std::function<void()>> check_;
    std::atomic<bool> asked_ = false;
    std::optional<SignalTimer> timer_;
    std::jthread thread_;
};

}  // namespace emaki
