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
/// `emaki run --route`
int replay_route(const std::filesystem::path& folder, const std::filesystem::path& route);

struct ExploreOptions {
    double seconds = 60;
    unsigned seed = 0;
    bool json = false;
    std::filesystem::path report;  ///< Empty for none, as is the next.
    std::filesystem::path routes;
};

/// `emaki explore`
int explore_game(const std::filesystem::path& folder, ExploreOptions options);
/// `emaki image`
int render_image(const std::filesystem::path& folder, const std::string& expression,
                 const std::filesystem::path& output);
/// `emaki translate`
int translate_game(const std::filesystem::path& folder, const std::string& language);

/// Each is empty to leave the choice to the game's `build` settings.
struct PackOptions {
    std::filesystem::path output;  ///< The archive, or a folder to put it in.
    std::string format;
    std::string package;
};

/// `emaki pack`
int pack_game(const std::filesystem::path& folder, const PackOptions& options);
/// `emaki reference`, which prints docs/properties.md.
int print_reference();

}  // namespace emaki
