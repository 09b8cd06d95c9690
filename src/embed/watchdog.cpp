#include "embed/watchdog.h"

#include <condition_variable>

#include "base/threads.h"
#include "embed/object.h"

namespace emaki {
namespace {

constexpr std::chrono::milliseconds kPeriod(200);

using WeakCheck = std::weak_ptr<std::function<void()>>;

int run_check(void* argument) {
    const std::unique_ptr<WeakCheck> held(static_cast<WeakCheck*>(argument));
    try {
        if (const auto check = held->lock()) (*check)();
        return 0;
    } catch (...) {
        raise_in_python();
        return -1;
    }
}

}  // namespace

Watchdog::Watchdog(Check check)
    : check_(std::make_shared<std::function<void()>>([this, check = std::move(check)] {
          asked_ = false;
          if (turns_ % 2 == 0) check(turns_);
      })) {
    if (has_threads()) {
        thread_ = std::jthread([this](const std::stop_token& stop) { watch(stop); });
    } else {
        start_timer();
    }
}

Watchdog::~Watchdog() {
    if (!thread_.joinable()) return;
    thread_.request_stop();
    turn();
    const PythonPause pause;
    thread_.join();
}

void Watchdog::let_in() {
    { const PythonPause pause; }
    if (Py_MakePendingCalls() < 0) throw PythonError();
}

void Watchdog::start_timer() {
    const Object signals = Object::import("_signal");
    // Importing it has made Ctrl+C an exception, unless the engine catches that itself.
    const Object interrupt = signals.attr("SIGINT");
    if (signals.attr("getsignal")({interrupt}).get() == signals.attr("default_int_handler").get())
        signals.attr("signal")({interrupt, signals.attr("SIG_DFL")});

    const Object on_tick = make_function(
        [this, held = WeakCheck(check_), seen = stretch()](std::span<PyObject* const> /*arguments*/) mutable {
            const auto check = held.lock();
            if (check && std::exchange(seen, stretch()) == stretch()) (*check)();
            return Object::none();
        });
    signals.attr("signal")({Object::integer(SignalTimer::signal_number()), on_tick});
    timer_.emplace(kPeriod);
}

void Watchdog::watch(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    for (unsigned seen = turns_; !stop.stop_requested(); seen = turns_) {
        sleeper.wait_for(lock, stop, kPeriod, [] { return false; });
        if (turns_ != seen || stop.stop_requested()) continue;
        if (seen % 2 == 1) {
            turns_.wait(seen);  // A still game wakes nothing.
        } else if (!asked_.exchange(true)) {
            auto* held = new WeakCheck(check_);
            if (Py_AddPendingCall(run_check, held) != 0) {
                delete held;
                asked_ = false;
            }
            // Python looks for calls from other threads only when it has had to give its lock up.
            PyGILState_Release(PyGILState_Ensure());
        }
    }
}

}  // namespace emaki
