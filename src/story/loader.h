#pragma once

#include <filesystem>
#include <memory>

#include "files/game_file.h"
#include "script/program.h"

namespace emaki {

class GameFiles;
class WorkerPool;

struct ScriptSource {
    std::string name;  ///< As errors show it.
    GameFile file;
    bool from_engine = false;
    int shelf = 0;
};

/// The engine's scripts and the game's. Throws GameError if the game has none.
std::vector<ScriptSource> list_sources(const GameFiles& files, const std::filesystem::path& game_folder,
                                       const std::filesystem::path& resources);

/// Reads and parses them in parallel. Throws GameError if one cannot be read.
std::vector<ParsedFile> parse_sources(const std::vector<ScriptSource>& sources, WorkerPool& workers,
                                      const ParseOptions& options);

/// The language before `python early` adds to it.
ParseOptions stock_parse_options();

/// Parses and links the engine's scripts and the game's. Errors name a game's file from `game_folder` on.
/// Throws GameError if the game has no scripts. Throws their mistakes too, unless they have `python early`: that may
/// yet give them a meaning, so call refuse_mistakes() once it has run.
std::shared_ptr<Program> load_program(const GameFiles& files, const std::filesystem::path& game_folder,
                                      const std::filesystem::path& resources, WorkerPool& workers,
                                      const ParseOptions& options = stock_parse_options());

/// The same, but mistakes are left in the program.
std::shared_ptr<Program> read_program(const GameFiles& files, const std::filesystem::path& game_folder,
                                      const std::filesystem::path& resources, WorkerPool& workers,
                                      const ParseOptions& options);

std::vector<const ScriptError*> mistakes_of(const Program& program, bool with_unknown_statements = true);
/// Throws ScriptError with the first mistakes, if there are any.
void refuse_mistakes(const Program& program, bool with_unknown_statements = true);

}  // namespace emaki
