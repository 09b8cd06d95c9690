#include "cli/commands.h"
#include "cli/initialised_game.h"
#include "language_server/server.h"
#include "platform/native_window.h"

namespace emaki {

int serve_language() {
    stay_off_screen();
    const InitialisedGame game(launcher_folder().parent_path() / "blank");
    return lsp::serve(game.session.engine(), game.folders.resources);
}

}  // namespace emaki
