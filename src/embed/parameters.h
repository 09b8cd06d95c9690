#pragma once

#include "embed/interpreter.h"
#include "script/parameters.h"

namespace emaki {

/// Matches arguments to the parameters of a label or a screen, as Python would, and returns each parameter's value in
/// order. Defaults are evaluated now. Throws GameError naming the `kind` ("label") and `name` of what was called.
std::vector<Object> bind_parameters(Interpreter& python, const ParameterList& list, const CallArguments& arguments,
                                    std::string_view kind, std::string_view name);

}  // namespace emaki
