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
};

/// `emaki test`
int test_game(const std::filesystem::path& folder, TestOptions options);

}  // namespace emaki
