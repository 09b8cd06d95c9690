#pragma once

#include <string_view>

#include "base/ascii.h"

namespace emaki {

/// A file of Python with script in its comments.
inline bool is_python_script(std::string_view name) { return name.ends_with("_ren.py"); }

/// Windows hides extensions and ignores their case, so ".RPY" counts too.
inline bool is_script(std::string_view name) {
    return ascii_lower(name).ends_with(".rpy") || is_python_script(name) || name.ends_with("tl/None/common.rpym");
}

/// "game/a" for both "game/a.rpy" and "game/a_ren.py".
inline std::string_view script_stem(std::string_view name) {
    return name.substr(0, name.rfind(is_python_script(name) ? '_' : '.'));
}

}  // namespace emaki
