// emaki-player: `emaki run`, with none of the author's tools linked in.
#include <CLI/CLI.hpp>
#include <iostream>

#include "platform/folders.h"
#include "platform/process.h"
#include "platform/utf8_path.h"
#include "session/run_command.h"

int main(int count, char** words) {
    emaki::prepare_process();
    try {
        // As the program of a packed game.
        const std::filesystem::path here = emaki::program_file().parent_path();
        for (const std::filesystem::path& game : {here, here / "game"}) {
            if (count == 1 && std::filesystem::exists(game / "emaki_pack.json")) return emaki::run_game(game, "");
        }
        CLI::App app("Plays a game that is written for Emaki.", "emaki-player");
        app.set_version_flag("--version", "emaki " EMAKI_VERSION);
        app.allow_windows_style_options(false);  // A path may begin with a slash.
        app.require_subcommand(1);
        std::string folder;
        std::string at;
        // A game starts its program again with these words, so they are the same as the whole tool's.
        CLI::App* run = app.add_subcommand("run", "Play a game");
        run->add_option("DIR", folder, "The game's folder")->required()->check(CLI::ExistingDirectory.description(""));
        run->add_option("--at", at, "Start there, with the scene that leads up to it")->type_name("LABEL|FILE:LINE");
        try {
            app.parse(count, words);
        } catch (const CLI::ParseError& error) {
            return app.exit(error) == 0 ? 0 : emaki::kWrongCall;
        }
        return emaki::run_main([&] { return emaki::run_game(emaki::utf8_path(folder), at); });
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return emaki::kFault;
    }
}
