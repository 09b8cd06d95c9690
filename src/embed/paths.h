#pragma once

#include <filesystem>

#include "embed/object.h"
#include "platform/utf8_path.h"

// A file's name need not be UTF-8, so it does not cross as other text does.
namespace emaki {

inline Object path_to_python(const std::filesystem::path& path) {
    return Object::steal(PyUnicode_DecodeFSDefault(to_utf8(path).c_str()));
}

inline std::filesystem::path path_from_python(const Object& text) {
    return utf8_path(PyBytes_AsString(Object::steal(PyUnicode_EncodeFSDefault(text.get())).get()));
}

}  // namespace emaki
