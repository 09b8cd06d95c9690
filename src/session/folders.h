#pragma once

#include <filesystem>

namespace emaki {

/// Whether this is a packed game's copy of the engine, which lacks the author's tools.
bool engine_is_packed();

/// The game that opens when Emaki is started from a desktop.
std::filesystem::path launcher_folder();

/// Where a game and the engine's own files are. All are absolute.
struct Folders {
    /// Throws GameError if `game_folder` is not a folder, or the engine's files are not where they belong.
    explicit Folders(const std::filesystem::path& game_folder, const std::filesystem::path& engine_folder = {});

    /// Whether `emaki pack` made the game's folder.
    [[nodiscard]] bool is_packed() const { return std::filesystem::exists(game / "emaki_pack.json"); }

    std::filesystem::path game;     ///< DIR, which holds params.conf.
    std::filesystem::path scripts;  ///< DIR/game if that exists, else DIR.
    std::filesystem::path resources;
    std::filesystem::path python;
};

}  // namespace emaki
