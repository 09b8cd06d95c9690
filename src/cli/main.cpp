#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>

#include "analysis/check_command.h"
#include "cli/commands.h"
#include "explorer/explore_command.h"
#include "explorer/replay_command.h"
#include "platform/process.h"
#include "platform/utf8_path.h"
#include "session/folders.h"
#include "session/remote_start.h"
#include "session/run_command.h"
#include "test_runner/test_command.h"

namespace {

constexpr const char* kExamples = R"(Examples:
  emaki new my_story
  emaki run my_story
  emaki run my_story --at night
  emaki check my_story
  emaki test my_story --screenshots shots
  emaki explore my_story --report routes.html
  emaki image my_story 'im.sepia(keeper("#d9a520"))' -o keeper.png
  emaki translate my_story french
  emaki translate my_story french --export french.po
  emaki translate my_story french --import french.po
  emaki dialogue my_story -o keeper.xlsx --character keeper --unvoiced
  emaki screens my_story say choice
  emaki pack my_story --target windows
  emaki serve my_story

'emaki COMMAND --help' lists a command's options.)";

CLI::Option* add_path(CLI::App* command, const char* name, std::filesystem::path& path, const char* purpose) {
    return command->add_option_function<std::string>(
        name, [&path](const std::string& text) { path = emaki::utf8_path(text); }, purpose);
}

/// Takes a file's name that ends in one of these, in any letter case.
CLI::Validator ends_in(const std::vector<std::string>& extensions) {
    const auto check = [extensions](const std::string& name) {
        const std::string extension = CLI::detail::to_lower(emaki::to_utf8(emaki::utf8_path(name).extension()));
        if (std::ranges::find(extensions, extension) != extensions.end()) return std::string();
        return "'" + name + "' must end in " + CLI::detail::join(extensions, " or ");
    };
    return {check, ""};
}

int run(int count, char** words) {
    CLI::App app("Emaki, a visual-novel engine that plays games written in Ren'Py's language.", "emaki");
    app.set_version_flag("--version", "emaki " EMAKI_VERSION);
    app.allow_windows_style_options(false);  // A path may begin with a slash.
    app.require_subcommand(1);
    std::filesystem::path folder;
    std::string text;
    std::filesystem::path output;
    const auto on_game = [&](const char* name, const char* purpose) {
        CLI::App* command = app.add_subcommand(name, purpose);
        add_path(command, "DIR", folder, "The game's folder")
            ->required()
            ->check(CLI::ExistingDirectory.description(""));
        return command;
    };
    CLI::App* make = app.add_subcommand("new", "Make a small game to start from");
    add_path(make, "DIR", folder, "A folder that is empty, or is not there yet")->required();
    CLI::App* run = on_game("run", "Play a game");
    run->add_option("--at", text, "Start there, with the scene that leads up to it")->type_name("LABEL|FILE:LINE");
    bool reuses = false;
    run->add_flag("--reuse", reuses, "If the game is running already, send it to that place")->needs("--at");
    std::filesystem::path route;
    add_path(run, "--route", route, "First replay this route, from 'emaki explore --routes'")
        ->check(CLI::ExistingFile.description(""))
        ->excludes("--at");
    emaki::CheckOptions checking;
    CLI::App* check = on_game("check", "Find a game's mistakes without playing it");
    add_path(check, "--saves", checking.saves, "Also tell where each save in this folder would resume")
        ->check(CLI::ExistingDirectory.description(""));
    add_path(check, "--record", checking.record, "")->group("");
    check->add_flag("--json", checking.json, "Print the findings as JSON");
    check->add_flag("--all", checking.all, "Print every note and every count of words");
    check->add_flag("--quick", checking.quick, "Read only the headers of pictures");
    emaki::TestOptions testing;
    CLI::App* test = on_game("test", "Play a game's testcase blocks off screen");
    test->add_option("NAME", testing.name, "Only this testcase or testsuite");
    add_path(test, "--screenshots", testing.screenshots, "Write screenshots and differences here, and store none");
    test->add_flag("--overwrite-screenshots,--overwrite_screenshots", testing.overwrite_screenshots,
                   "Replace the stored screenshots");
    add_path(test, "--junit", testing.junit, "A file to write the results to, as JUnit XML");
    test->add_flag("--json", testing.json, "Print the results as JSON");
    add_path(test, "--saves", testing.saves, "A folder to keep saves and persistent data in, from one run to the next");
    // The group "" keeps an option out of the help. These are for the processes that a command starts.
    add_path(test, "--record", testing.record, "")->group("");
    test->add_option("--unit", testing.unit)->group("");
    test->add_option("--variant", testing.variant)->group("");
    emaki::ExploreOptions exploring;
    CLI::App* explore = on_game("explore", "Play every route off screen, and report coverage, endings and errors");
    explore->add_option("--seconds", exploring.seconds, "Stop after this long")
        ->capture_default_str()
        ->check(CLI::Range(0.01, 1e6).description(""));
    explore->add_option("--seed", exploring.seed, "Another seed tries other routes")->capture_default_str();
    explore->add_flag("--json", exploring.json, "Print the result as JSON");
    add_path(explore, "--report", exploring.report, "An HTML page to write, with a picture of the story");
    add_path(explore, "--routes", exploring.routes, "A folder to write the route to each finding and ending in");
    add_path(explore, "--share", exploring.share, "")->group("");
    explore->add_option("--language", exploring.language)->group("");
    CLI::App* image = on_game("image", "Make one picture, and print each step with its time");
    image->add_option("EXPRESSION", text, "Python that gives a file's name, an image's name or an op string")
        ->required();
    add_path(image, "-o,--output", output, "A .png or .jpg file to write");
    CLI::App* translate = on_game("translate", "Write or update the files of a translation");
    emaki::TranslateOptions translating;
    translate->add_option("LANGUAGE", translating.language, "Its name, such as french")->required();
    add_path(translate, "--export", translating.export_file, "Instead write a .po or .csv file for a translator")
        ->type_name("FILE")
        ->check(ends_in({".po", ".csv"}));
    add_path(translate, "--import", translating.import_file,
             "Take the translations of such a file: all of them, or none")
        ->type_name("FILE")
        ->check(CLI::ExistingFile.description(""))
        ->check(ends_in({".po", ".csv", ".tsv", ".txt"}))
        ->excludes("--export");
    emaki::DialogueOptions speaking;
    CLI::App* dialogue = on_game("dialogue", "Write every line of dialogue, as a sheet or a screenplay");
    add_path(dialogue, "-o,--output", speaking.output, "A .csv, .xlsx or .html file to write")
        ->type_name("FILE")
        ->required()
        ->check(ends_in({".csv", ".xlsx", ".html"}));
    dialogue->add_option("--character", speaking.characters, "Only this one's lines; may be given several times")
        ->type_name("NAME")
        ->allow_extra_args(false);
    dialogue->add_option("--language", speaking.language, "The lines and the voices of this translation")
        ->type_name("NAME");
    dialogue->add_flag("--unvoiced", speaking.unvoiced, "Only the lines with no recording yet");
    dialogue->add_flag("--tags", speaking.tags, "Keep text tags such as {b}");
    std::vector<std::string> names;
    CLI::App* screens = on_game("screens", "Copy the default screens into a game, to be edited");
    screens->add_option("NAME", names, "Only these, such as say or main_menu");
    emaki::PackOptions packing;
    CLI::App* pack = on_game("pack", "Make an archive for players, with the engine in it");
    pack->add_option("--target", packing.target,
                     "The players' system, which is this one unless the package says otherwise")
        ->check(CLI::IsMember({"linux", "windows", "web", "all"}));
    add_path(pack, "--save-player", packing.player_folder, "")->group("");
    add_path(pack, "-o,--output", packing.output, "The archive to write, or a folder to put it in")->type_name("PATH");
    pack->add_option("--format", packing.format,
                     "tar.gz for Linux and zip for the rest, unless the output's name or the package says otherwise")
        ->check(CLI::IsMember({"tar.gz", "tar.xz", "tar.bz2", "zip", "directory"}));
    pack->add_option("--package", packing.package, "A package that the game declares with build.package")
        ->type_name("NAME");
    std::uint16_t port = 0;
    CLI::App* serve = on_game("serve", "Play a game in a browser, from this computer");
    serve->add_option("--port", port, "8042 unless it is taken; a browser keeps the saves of each port apart");
    const CLI::App* launcher =
        app.add_subcommand("launcher", "Open a window that makes, plays, checks and packs games");
    CLI::App* lsp = app.add_subcommand("lsp", "Be an editor's language server, on standard input and output");
    lsp->add_flag("--stdio")->group("");  // Editors add it by themselves.
    app.add_subcommand("reference", "Print the reference of properties");
    app.footer(kExamples);  // Only now, or each command's own help would end with them too.
    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : emaki::kWrongCall;
    }
    if (!(run->parsed() && route.empty()) && !test->parsed() && emaki::engine_is_packed()) {
        std::cerr << "this copy of Emaki came with a packed game, and lacks the author's tools\n";
        return emaki::kWrongCall;
    }
    if (launcher->parsed()) return emaki::run_game(emaki::launcher_folder(), "");
    if (lsp->parsed()) return emaki::serve_language();
    if (make->parsed()) return emaki::make_game(folder);
    if (explore->parsed()) return emaki::explore_game(folder, exploring);
    if (!route.empty()) return emaki::replay_route(folder, route);
    if (reuses && emaki::send_running_game_to(folder, text)) return 0;
    if (run->parsed()) return emaki::run_game(folder, text);
    if (check->parsed()) return emaki::check_game(folder, checking);
    if (translate->parsed()) return emaki::translate_game(folder, translating);
    if (dialogue->parsed()) return emaki::write_dialogue(folder, speaking);
    if (screens->parsed()) return emaki::write_screens(folder, names);
    if (pack->parsed()) return emaki::pack_game(folder, packing);
    if (serve->parsed()) return emaki::serve_game(folder, port);
    if (test->parsed()) return emaki::test_game(folder, testing);
    return image->parsed() ? emaki::render_image(folder, text, output) : emaki::print_reference();
}

}  // namespace

int main(int count, char** words) {
    emaki::prepare_process();
    try {
        if (count == 1 && !emaki::engine_is_packed() && emaki::leave_console_if_on_desktop())
            return emaki::run_game(emaki::launcher_folder(), "");
        return run(count, words);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return emaki::kFault;
    }
}
