#include "embed/watchdog.h"

#include <condition_variable>

#include "embed/object.h"

namespace emaki {
namespace {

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
      })),
      thread_([this](const std::stop_token& stop) { watch(stop); }) {}

Watchdog::~Watchdog() {
    thread_.request_stop();
    turn();
    const PythonPause pause;
    thread_.join();
}

void Watchdog::let_in() {
    { const PythonPause pause; }
    if (Py_MakePendingCalls() < 0) throw PythonError();
}

void Watchdog::watch(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds kPeriod(200);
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
