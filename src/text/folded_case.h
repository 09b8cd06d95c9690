#pragma once

#include <string>
#include <string_view>

namespace emaki {

/// For comparing UTF-8 texts without their letter case.
std::string folded_case(std::string_view text);

}  // namespace emaki
