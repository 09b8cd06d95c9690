#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace emaki {

/// " Did you mean 'NAME'?" for the known name nearest to a misspelt one; empty if none is near.
std::string suggestion(std::string_view unknown, const std::vector<std::string>& known);

}  // namespace emaki
