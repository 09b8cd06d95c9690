#pragma once

#include <unordered_map>

#include "embed/object.h"

namespace emaki {

struct KeyHash {
    std::size_t operator()(const Object& key) const { return key.hash(); }
};

struct KeysEqual {
    bool operator()(const Object& one, const Object& other) const { return one.equals(other); }
};

/// By the `index` of a loop, or the `id` of a `use`.
template <class Mapped>
using KeyMap = std::unordered_map<Object, Mapped, KeyHash, KeysEqual>;

}  // namespace emaki
