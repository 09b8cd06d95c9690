#pragma once

#include <filesystem>
#include <string>

// Each command returns the program's exit status: 0 for success, 1 for a fault in the game, 2 for a wrong call.
namespace emaki {

inline constexpr int kFault = 1;
inline constexpr int kWrongCall = 2;

/// `emaki new`
int make_game(const std::filesystem::path& folder);
/// `emaki run`. Unless it is empty, `at` is the label or the FILE:LINE to start at.
int run_game(const std::filesystem::path& folder, const std::string& at = {});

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

struct CheckOptions {
    std::filesystem::path saves;  ///< A folder of saves to try; empty for none.
    bool json = false;
    bool all = false;    ///< Every note and character, however many there are.
    bool quick = false;  ///< Pictures are judged by their headers.
};

/// `emaki check`
int check_game(const std::filesystem::path& folder, const CheckOptions& options);
/// `emaki image`
int render_image(const std::filesystem::path& folder, const std::string& expression,
                 const std::filesystem::path& output);
/// `emaki translate`
int translate_game(const std::filesystem::path& folder, const std::string& language);
/// `emaki reference`, which prints docs/properties.md.
int print_reference();

}  // namespace emaki
