#pragma once

#include <filesystem>

namespace emaki {

/// Where a game and the engine's own files are. All are absolute.
struct Folders {
    /// Throws GameError if `game_folder` is not a folder.
    explicit Folders(const std::filesystem::path& game_folder);

    std::filesystem::path game;     ///< DIR, which holds params.conf.
    std::filesystem::path scripts;  ///< DIR/game if that exists, else DIR.
    std::filesystem::path resources;
    std::filesystem::path python;
};

}  // namespace emaki
