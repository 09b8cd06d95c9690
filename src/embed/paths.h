#pragma once

#include <filesystem>

#include "embed/object.h"

// A file's name need not be UTF-8, so it does not cross as other text does.
namespace emaki {

inline Object path_to_python(const std::filesystem::path& path) {
    return Object::steal(PyUnicode_DecodeFSDefault(path.c_str()));
}

inline std::filesystem::path path_from_python(const Object& text) {
    return PyBytes_AsString(Object::steal(PyUnicode_EncodeFSDefault(text.get())).get());
}

}  // namespace emaki
