#pragma once

#include "embed/bridge.h"
#include "scene/atl.h"

namespace emaki {

/// Evaluates every expression of `block`, with the transform's parameters in the dict `scope`.
std::shared_ptr<const AtlProgram> evaluate_atl(Bridge& bridge, const AtlBlock& block, const Object& scope);

std::vector<std::string> list_atl_variables(Interpreter& python, const AtlBlock& block);

}  // namespace emaki
