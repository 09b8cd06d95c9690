#pragma once

#include <filesystem>

#include "session/exit_status.h"

namespace emaki {

/// `emaki run --route`
int replay_route(const std::filesystem::path& folder, const std::filesystem::path& route);

}  // namespace emaki
