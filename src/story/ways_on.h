#pragma once

#include <vector>

#include "script/program.h"

namespace emaki {

/// Where the story may go from a statement, as far as its text tells. A call leads into its label and then past itself,
/// and a `return` nowhere. Null stands for the end of a file.
std::vector<const Statement*> ways_on(const Statement& statement);

}  // namespace emaki
