#pragma once

#include <cstdint>

#include "embed/object.h"

// What differs between the C APIs of the supported Pythons.

namespace emaki {

#if PY_VERSION_HEX < 0x030C0000

/// Whether `dict_version` moves at every write to any dict.
constexpr bool kEveryDictHasVersion = true;

inline void watch_dict(const Object& /*dict*/) {}
inline std::uint64_t dict_version(const Object& dict) {
    return reinterpret_cast<PyDictObject*>(dict.get())->ma_version_tag;
}
inline Object dict_of_type(PyTypeObject* type) { return Object::borrow(type->tp_dict); }

#else

// A watcher misses `object.name = value`, unless the object's class has a `__setattr__`.
constexpr bool kEveryDictHasVersion = false;

inline std::uint64_t writes_to_watched_dicts = 0;

/// Has `dict_version` move when the dict is written to.
inline void watch_dict(const Object& dict) {
    static const int watcher = PyDict_AddWatcher([](PyDict_WatchEvent, PyObject*, PyObject*, PyObject*) {
        ++writes_to_watched_dicts;
        return 0;
    });
    if (watcher < 0 || PyDict_Watch(watcher, dict.get()) < 0) throw PythonError();
}
inline std::uint64_t dict_version(const Object& /*dict*/) { return writes_to_watched_dicts; }
inline Object dict_of_type(PyTypeObject* type) { return Object::steal(PyType_GetDict(type)); }

#endif

}  // namespace emaki
