#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/initialised_game.h"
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
        const Object pack = Object::import("emaki.pack");
        const Object fonts = Object::dict();
        for (const Object& name : pack.attr("wanted_fonts")({}).items()) {
            if (const auto path = find_system_font(name.text())) fonts.set(name, path_to_python(*path));
        }
        const Object engine = pack.attr("Engine")({path_to_python(program_file()), Object::string(EMAKI_VERSION),
                                                   Object::string(EMAKI_FFMPEG_LIBRARIES), fonts});
        pack.attr("pack")(
            {engine, path_to_python(output), Object::string(options.format), Object::string(options.package)});
    });
    return 0;
}

}  // namespace emaki
