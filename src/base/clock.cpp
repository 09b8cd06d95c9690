#include "base/clock.h"

#include <chrono>

namespace emaki {
namespace {

double steady_seconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

SteadyClock::SteadyClock() : origin_(steady_seconds()) {}

double SteadyClock::now() const { return steady_seconds() - origin_; }

}  // namespace emaki
