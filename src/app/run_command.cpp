#include <fmt/core.h>

#include "app/commands.h"
#include "app/session.h"
#include "interact/live_player.h"
#include "interact/notice.h"

namespace emaki {

int run_game(const std::filesystem::path& folder) {
    const Folders folders(folder);
    const SteadyClock clock;
    std::optional<Platform> platform;
    std::string mistake;
    try {
        platform.emplace(folders, clock);
        LivePlayer player(clock, platform->display, platform->params);
        Session session(*platform, player, make_sdl_audio_output(platform->log));
        session.engine().stage.dice.seed(std::random_device()());
        session.initialise();
        return session.play();
    } catch (const GameError& error) {
        mistake = error.what();
    }
    fmt::print(stderr, "{}\n", mistake);
    try {
        if (!platform) platform.emplace(folders, clock, false);
        show_notice(platform->display, "The game cannot go on", mistake);
    } catch (const std::runtime_error&) {
        return kFault;  // There is no window to be had, and the mistake has been printed.
    }
    return kFault;
}

}  // namespace emaki
