#pragma once

#include "analysis/display_checker.h"
#include "report/terminal.h"

namespace emaki {

/// Checks every statement of the game's own scripts.
void check_statements(Inspection& inspection, AssetChecker& assets, Progress& progress);

}  // namespace emaki
