#include "base/threads.h"

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <thread>

namespace emaki {

bool has_threads() {
    static const bool allowed = [] {
        const char* const setting = std::getenv("EMAKI_THREADS");
        return setting == nullptr || std::string_view(setting) != "0";
    }();
    return EMAKI_BUILT_WITH_THREADS != 0 && allowed;
}

int usable_cores() { return has_threads() ? std::max(static_cast<int>(std::thread::hardware_concurrency()), 1) : 1; }

}  // namespace emaki
