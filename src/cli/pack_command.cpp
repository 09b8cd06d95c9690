#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/hooks.h"
#include "cli/initialised_game.h"
#include "embed/python_hooks.h"
#include "platform/folders.h"
#include "platform/utf8_path.h"
#include "story/python_syntax.h"

namespace emaki {

int pack_game(const std::filesystem::path& folder, const PackOptions& options) {
    // The game's folder is about to become the working one.
    const std::filesystem::path output = options.output.empty() ? "" : std::filesystem::absolute(options.output);
    const std::filesystem::path player_folder =
        options.player_folder.empty() ? "" : std::filesystem::absolute(options.player_folder);
    if (Folders(folder).is_packed()) {
        fmt::print(stderr, "'{}' is packed already: pack the folder that it was made from\n", to_utf8(folder));
        return kWrongCall;
    }
    InitialisedGame game(folder);
    game.session.guarded([&] {
        // A script's Python is otherwise compiled only when a player reaches it.
        const Program& program = game.session.engine().story.program();
        std::vector<const SourceFile*> scripts;
        for (const ParsedFile& file : program.files()) {
            if (!file.from_engine) scripts.push_back(file.source.get());
        }
        check_new_python(game.session.engine().python, program, scripts, {});
        const auto hooks = python_hooks<PackHooks>();
        const Object fonts = Object::dict();
        for (const std::string& name : hooks.wanted_fonts()) {
            if (const auto path = find_system_font(name)) fonts.set(name, path_to_python(*path));
        }
        const Object engine =
            hooks.describe_engine(program_file(), EMAKI_VERSION, EMAKI_FFMPEG_LIBRARIES, EMAKI_AVIF_LIBRARY, fonts);
        if (!player_folder.empty()) return hooks.save_player(engine, player_folder);
        hooks.pack(engine, output, options.format, options.package, options.target);
    });
    return 0;
}

}  // namespace emaki
