#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/hooks.h"
#include "cli/initialised_game.h"
#include "embed/python_hooks.h"
#include "platform/folders.h"
#include "platform/utf8_path.h"

namespace emaki {

int pack_game(const std::filesystem::path& folder, const PackOptions& options) {
    // The game's folder is about to become the working one.
    const std::filesystem::path output = options.output.empty() ? "" : std::filesystem::absolute(options.output);
    if (Folders(folder).is_packed()) {
        fmt::print(stderr, "'{}' is packed already: pack the folder that it was made from\n", to_utf8(folder));
        return kWrongCall;
    }
    InitialisedGame game(folder);
    game.session.guarded([&] {
        const auto hooks = python_hooks<PackHooks>();
        const Object fonts = Object::dict();
        for (const std::string& name : hooks.wanted_fonts()) {
            if (const auto path = find_system_font(name)) fonts.set(name, path_to_python(*path));
        }
        const Object engine =
            hooks.describe_engine(program_file(), EMAKI_VERSION, EMAKI_FFMPEG_LIBRARIES, EMAKI_AVIF_LIBRARY, fonts);
        hooks.pack(engine, output, options.format, options.package);
    });
    return 0;
}

}  // namespace emaki
