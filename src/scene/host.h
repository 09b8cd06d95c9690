#pragma once

#include <memory>

#include "scene/event.h"
#include "scene/value.h"

namespace emaki {

struct AtlProgram;

/// The author's Python, as the scene sees it. Calls may throw whatever that code raises.
class Host {
public:
    virtual ~Host() = default;

    /// Calls the function of that name in python/emaki/hooks.py.
    virtual Value call(const char* hook, std::initializer_list<Value> arguments) = 0;
    /// The same, for a result that must stay the object that it is.
    virtual Value call_for_object(const char* hook, std::initializer_list<Value> arguments) = 0;
    /// Evaluates the expressions of an `atl` property.
    virtual std::shared_ptr<const AtlProgram> compile_atl(const Value& atl) = 0;
};

}  // namespace emaki
