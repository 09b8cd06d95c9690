#pragma once

#include <filesystem>
#include <string>

#include "session/exit_status.h"

namespace emaki {

struct TestOptions {
    std::string name;                   ///< Empty for every test.
    std::filesystem::path screenshots;  ///< Where to write them; empty to store new ones with the game.
    std::filesystem::path saves;        ///< If empty, each test starts with none and leaves none.
    std::filesystem::path junit;
    bool overwrite_screenshots = false;
    bool json = false;

    /// For the process that plays one variant of one unit. It writes a line of JSON to `record` for each result, so
    /// that those before a crash are kept, and one with the number of the unit's variants.
    std::filesystem::path record;
    std::size_t unit = 0;
    std::size_t variant = 0;
};

/// `emaki test`
int test_game(const std::filesystem::path& folder, TestOptions options);

}  // namespace emaki
