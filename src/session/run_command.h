#pragma once

#include <filesystem>
#include <string>

#include "session/exit_status.h"

namespace emaki {

/// `emaki run`. Unless it is empty, `at` is the label or the FILE:LINE to start at.
int run_game(const std::filesystem::path& folder, const std::string& at = {});

}  // namespace emaki
