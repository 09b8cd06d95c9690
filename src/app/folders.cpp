#include "app/folders.h"

#include <SDL.h>
#include <fmt/core.h>

#include <memory>

#include "base/errors.h"

namespace emaki {
namespace fs = std::filesystem;

Folders::Folders(const fs::path& game_folder) {
    if (!fs::is_directory(game_folder)) throw GameError(fmt::format("'{}' is not a folder", game_folder.string()));
    game = fs::canonical(game_folder);
    scripts = fs::is_directory(game / "game") ? game / "game" : game;
    // The program is in a build folder of the checkout.
    const std::unique_ptr<char, decltype(&SDL_free)> program_folder(SDL_GetBasePath(), SDL_free);
    const fs::path engine = (fs::path(program_folder ? program_folder.get() : ".") / "..").lexically_normal();
    resources = engine / "resources";
    python = engine / "python";
}

}  // namespace emaki
