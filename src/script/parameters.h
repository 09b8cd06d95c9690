#pragma once

#include <string>
#include <vector>

#include "script/source.h"

namespace emaki {

struct Parameter {
    enum class Kind { positional_only, ordinary, extra_positional, keyword_only, extra_keywords };

    std::string name;
    Kind kind = Kind::ordinary;
    Code default_value;
};

/// The parameters of a label, a screen or a transform.
struct ParameterList {
    std::vector<Parameter> parameters;
    Code source;  ///< With its parentheses: "(a, b=2)". Empty if no list was written, which differs from "()".
};

/// An argument list with its parentheses, "(1, b=2, *rest)", so that a name before it makes a Python call.
using Arguments = Code;

}  // namespace emaki
