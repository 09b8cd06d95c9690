#pragma once

#include "base/string_map.h"
#include "report/findings.h"
#include "script/program.h"

namespace emaki {

/// Whether the engine may go to a label of that name by itself.
bool is_called_by_engine(std::string_view name);

/// One finding for each stretch of story that nothing leads to. A label is a way in if the engine calls it or one of
/// `mentioned` names it. With `computes_labels`, so is one that a mentioned string begins or ends, and any other label
/// is only noted.
std::vector<Diagnostic> find_unreachable(const Program& program, const StringSet& mentioned, bool computes_labels);

}  // namespace emaki
