#include <fmt/core.h>

#include <map>

#include "cli/commands.h"
#include "cli/hooks.h"
#include "cli/initialised_game.h"
#include "embed/python_hooks.h"
#include "platform/folders.h"
#include "platform/system_fonts.h"
#include "platform/utf8_path.h"
#include "story/python_syntax.h"

namespace emaki {
namespace {

/// The system's font that has most of the characters that the game's own fonts lack. Empty if it needs none.
std::filesystem::path fallback_font(FontLibrary& fonts, const PackHooks& hooks) {
    const std::vector<std::string> named = hooks.named_font_names();
    SystemFonts system;
    std::map<std::filesystem::path, int> counts;
    for (const int character : hooks.characters()) {
        if (fonts.can_ship(character, named)) continue;
        if (const auto font = system.with_character(character, "")) ++counts[font->path];
    }
    const auto best = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return best != counts.end() ? best->first : "";
}

Object prepare_packing(InitialisedGame& game, const PackHooks& hooks) {
    // A script's Python is otherwise compiled only when a player reaches it.
    const Program& program = game.session.engine().story.program();
    std::vector<const SourceFile*> scripts;
    for (const ParsedFile& file : program.files()) {
        if (!file.from_engine) scripts.push_back(file.source.get());
    }
    check_new_python(game.session.engine().python, program, scripts, {});
    const Object fonts = Object::dict();
    for (const std::string& name : hooks.wanted_fonts()) {
        if (const auto path = find_system_font(name)) fonts.set(name, path_to_python(*path));
    }
    return hooks.describe_engine(program_file(), EMAKI_VERSION, EMAKI_FFMPEG_LIBRARIES, EMAKI_AVIF_LIBRARY, fonts,
                                 fallback_font(game.session.engine().stage.fonts, hooks));
}

bool refuses_packed(const std::filesystem::path& folder) {
    if (!Folders(folder).is_packed()) return false;
    fmt::print(stderr, "'{}' is packed already: pack the folder that it was made from\n", to_utf8(folder));
    return true;
}

}  // namespace

int pack_game(const std::filesystem::path& folder, const PackOptions& options) {
    // The game's folder is about to become the working one.
    const std::filesystem::path output = options.output.empty() ? "" : std::filesystem::absolute(options.output);
    const std::filesystem::path player_folder =
        options.player_folder.empty() ? "" : std::filesystem::absolute(options.player_folder);
    if (refuses_packed(folder)) return kWrongCall;
    InitialisedGame game(folder);
    game.session.guarded([&] {
        const auto hooks = python_hooks<PackHooks>();
        const Object engine = prepare_packing(game, hooks);
        if (!player_folder.empty()) return hooks.save_player(engine, player_folder);
        hooks.pack(engine, output, options.format, options.package, options.target);
    });
    return 0;
}

int serve_game(const std::filesystem::path& folder, int port) {
    const bool is_site = std::filesystem::exists(folder / "emaki_site.json");
    const std::filesystem::path site = is_site ? std::filesystem::absolute(folder) : "";
    if (!is_site && refuses_packed(folder)) return kWrongCall;
    InitialisedGame game(is_site ? launcher_folder() : folder);  // Python runs only with some game.
    game.session.guarded([&] {
        const auto hooks = python_hooks<PackHooks>();
        hooks.serve(prepare_packing(game, hooks), site, port);
    });
    return 0;
}

}  // namespace emaki
