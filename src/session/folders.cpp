#include "session/folders.h"

#include <fmt/core.h>

#include "base/errors.h"
#include "platform/folders.h"
#include "platform/utf8_path.h"

namespace emaki {
namespace fs = std::filesystem;
namespace {

fs::path find_engine_folder() {
    const fs::path here = program_file().parent_path();
    // A checkout or a packed game; an installed copy; the links that a build folder has to its checkout; and a
    // game that is packed for Windows.
    const fs::path installed = (here / utf8_path(EMAKI_INSTALLED_FILES)).lexically_normal();
    for (const fs::path& folder : {here.parent_path(), installed, here / "checkout", here / "emaki"}) {
        if (fs::exists(folder / "resources/params.conf") && fs::exists(folder / "python/emaki")) return folder;
    }
    throw GameError(
        fmt::format("Emaki's own files are neither in '{}' nor in '{}'. Link to the program: do not copy it",
                    to_utf8(here.parent_path()), to_utf8(installed)));
}

}  // namespace

fs::path launcher_folder() { return find_engine_folder() / "resources/launcher"; }

bool engine_is_packed() { return !fs::exists(find_engine_folder() / "resources/tools"); }

Folders::Folders(const fs::path& game_folder, const fs::path& engine_folder) {
    if (!fs::is_directory(game_folder)) throw GameError(fmt::format("'{}' is not a folder", to_utf8(game_folder)));
    game = fs::canonical(game_folder);
    scripts = fs::is_directory(game / "game") ? game / "game" : game;
    const fs::path engine = engine_folder.empty() ? find_engine_folder() : engine_folder;
    resources = fs::canonical(engine / "resources");
    python = fs::canonical(engine / "python");
}

}  // namespace emaki
