#pragma once

#include <unordered_map>

#include "embed/object.h"

namespace emaki {

/// Keys that Python cannot hash, such as lists, are told apart by equality alone.
struct KeyHash {
    std::size_t operator()(const Object& key) const {
        const Py_hash_t hash = PyObject_Hash(key.get());
        if (hash == -1) PyErr_Clear();
        return static_cast<std::size_t>(hash);
    }
};

struct KeysEqual {
    bool operator()(const Object& one, const Object& other) const {
        const int same = PyObject_RichCompareBool(one.get(), other.get(), Py_EQ);
        if (same < 0) throw PythonError();
        return same > 0;
    }
};

/// By the `index` of a loop, or the `id` of a `use`.
template <class Mapped>
using KeyMap = std::unordered_map<Object, Mapped, KeyHash, KeysEqual>;

}  // namespace emaki
