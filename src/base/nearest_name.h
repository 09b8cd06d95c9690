#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace emaki {

/// Counts insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// " Did you mean 'NAME'?" for the known name nearest to a misspelt one; empty if none is near.
std::string suggestion(std::string_view unknown, const std::vector<std::string>& known);

}  // namespace emaki
