#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "session/exit_status.h"

// The commands that are too small for a library of their own.
namespace emaki {

/// `emaki new`
int make_game(const std::filesystem::path& folder);
/// `emaki image`
int render_image(const std::filesystem::path& folder, const std::string& expression,
                 const std::filesystem::path& output);

/// With neither file, the language's own files are brought up to date.
struct TranslateOptions {
    std::string language;
    std::filesystem::path export_file;
    std::filesystem::path import_file;
};

/// `emaki translate`
int translate_game(const std::filesystem::path& folder, const TranslateOptions& options);

struct DialogueOptions {
    std::filesystem::path output;
    std::vector<std::string> characters;  ///< Empty for all.
    std::string language;
    bool unvoiced = false;
    bool tags = false;
};

/// `emaki dialogue`
int write_dialogue(const std::filesystem::path& folder, const DialogueOptions& options);
/// `emaki screens`
int write_screens(const std::filesystem::path& folder, const std::vector<std::string>& names);

/// Each is empty to leave the choice to the game's `build` settings.
struct PackOptions {
    std::filesystem::path output;  ///< The archive, or a folder to put it in.
    std::string format;
    std::string package;
    std::string target;
    std::filesystem::path player_folder;  ///< For making a release: writes this system's player there, and no game.
};

/// `emaki pack`
int pack_game(const std::filesystem::path& folder, const PackOptions& options);
/// `emaki serve`, for a game or for a folder that was packed for the web. A `port` of 0 leaves the choice.
int serve_game(const std::filesystem::path& folder, int port);
/// `emaki lsp`
int serve_language();
/// `emaki reference`, which prints docs/properties.md.
int print_reference();

}  // namespace emaki
