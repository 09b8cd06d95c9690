#include <fmt/core.h>
#include <fmt/os.h>

#include <cstdio>
#include <filesystem>
#include <random>

#include "app/commands.h"
#include "app/folders.h"

namespace emaki {
namespace fs = std::filesystem;

int make_game(const fs::path& folder) {
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
        fmt::print(stderr, "'{}' is already there: a new game needs a new or empty folder\n", folder.string());
        return kWrongCall;
    }
    fs::create_directories(folder);
    const fs::path source = Folders(folder).resources / "new_game";
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
        if (entry.is_directory()) continue;
        const fs::path copy = folder / entry.path().lexically_relative(source);
        fs::create_directories(copy.parent_path());
        fs::copy_file(entry.path(), copy);
        // The engine's own files may be read-only.
        fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
    }
    // Else all new games would share their saves, and lose them when they were given a title.
    fmt::output_file((folder / "game" / "options.rpy").string(), fmt::file::WRONLY | fmt::file::APPEND)
        .print(
            "\n# The folder of the player's saves. Keep this name once the game is out.\n"
            "define config.save_directory = \"story-{:08x}\"\n",
            std::random_device()());
    for (const char* name : {"images", "audio"}) fs::create_directories(folder / "game" / name);
    fmt::print("Made a game in {0}. Its story is in {1}.\nTo play it: emaki run {0}\n", folder.string(),
               (folder / "game" / "script.rpy").string());
    return 0;
}

}  // namespace emaki
