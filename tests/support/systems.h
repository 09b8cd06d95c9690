#pragma once

#include <gtest/gtest.h>

namespace emaki {

#ifdef _WIN32
inline constexpr bool kIsWindows = true;
#else
inline constexpr bool kIsWindows = false;
#endif

}  // namespace emaki

#define SKIP_ON_WINDOWS(reason) \
    if (emaki::kIsWindows) GTEST_SKIP() << reason
