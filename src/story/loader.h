#pragma once

#include <filesystem>
#include <memory>

#include "script/program.h"

namespace emaki {

class GameFiles;
class WorkerPool;

/// Parses and links the engine's scripts and the game's. Errors name a game's file from `game_folder` on.
/// Throws ScriptError with the first mistakes, or GameError if the game has no scripts.
std::shared_ptr<const Program> load_program(const GameFiles& files, const std::filesystem::path& game_folder,
                                            const std::filesystem::path& resources, WorkerPool& workers);

}  // namespace emaki
