#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace emaki {

/// Lets a map with string keys be searched by a view, with no allocation.
struct StringHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};

template <class Value>
using StringMap = std::unordered_map<std::string, Value, StringHash, std::equal_to<>>;
using StringSet = std::unordered_set<std::string, StringHash, std::equal_to<>>;

}  // namespace emaki
