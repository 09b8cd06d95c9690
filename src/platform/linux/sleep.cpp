#include "platform/sleep.h"

#include <chrono>
#include <thread>

namespace emaki {

void sleep_seconds(double seconds) { std::this_thread::sleep_for(std::chrono::duration<double>(seconds)); }

}  // namespace emaki
