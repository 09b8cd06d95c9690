#include "cli/commands.h"
#include "cli/hooks.h"
#include "cli/initialised_game.h"
#include "embed/python_hooks.h"

namespace emaki {

int write_screens(const std::filesystem::path& folder, const std::vector<std::string>& names) {
    InitialisedGame game(folder);
    bool all_known = false;
    game.session.guarded(
        [&] { all_known = python_hooks<CommandHooks>(&game.session.engine().bridge).write_screens(names); });
    return all_known ? 0 : kWrongCall;
}

}  // namespace emaki
