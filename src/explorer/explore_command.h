#pragma once

#include <filesystem>

#include "session/exit_status.h"

namespace emaki {

struct ExploreOptions {
    double seconds = 60;
    unsigned seed = 0;
    bool json = false;
    std::filesystem::path report;  ///< Empty for none, as is the next.
    std::filesystem::path routes;
    /// For an assistant: where to write its result, and the language to play in.
    std::filesystem::path share;
    std::string language;
};

/// `emaki explore`
int explore_game(const std::filesystem::path& folder, ExploreOptions options);

}  // namespace emaki
