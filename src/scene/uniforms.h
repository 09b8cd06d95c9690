#pragma once

#include "scene/value.h"

// A transform keeps all of its `u_` and `gl_` properties in `Prop::uniforms`, as a list of (name, value) pairs.
namespace emaki {

inline bool is_uniform_name(std::string_view name) { return name.starts_with("u_") || name.starts_with("gl_"); }

/// None if it is not there.
inline const Value& find_pair(const Value& pairs, std::string_view name) {
    for (const Value& pair : pairs.items()) {
        if (pair[0].is_text(name)) return pair[1];
    }
    return kNoValue;
}

inline Value with_pair(const Value& pairs, std::string_view name, const Value& value) {
    std::vector<Value> result;
    for (const Value& pair : pairs.items()) {
        if (!pair[0].is_text(name)) result.push_back(pair);
    }
    result.emplace_back(std::vector<Value>{name, value});
    return result;
}

}  // namespace emaki
