#include "explorer/replay_command.h"

#include <fmt/core.h>

#include "explorer/route_player.h"
#include "interact/notice.h"
#include "platform/scratch_folder.h"
#include "session/session.h"

namespace emaki {

int replay_route(const std::filesystem::path& folder, const std::filesystem::path& route) {
    explore::RouteFile file;
    try {
        file = explore::read_route(route);
    } catch (const GameError& error) {
        fmt::print(stderr, "{}\n", error.what());
        return kWrongCall;
    }
    const Folders folders(folder);
    // A route starts from a first run of the game, and is no part of the player's own progress.
    const ScratchFolder saves;
    explore::RouteClock clock;
    Platform platform(folders, clock);
    try {
        LiveInput person(clock, platform.display, platform.params);
        explore::RoutePlayer input_source(clock, person, std::move(file));
        Session session(platform, input_source, make_audio_output(platform.log));
        const explore::ExplorerServices engine = explore::make_explorer_services(session.engine());
        session.keep_saves_in(saves.path());
        session.guarded([&] { engine.explorer.auto_play.before_auto_play_init(); });
        session.initialise();
        bool goes_on = false;
        session.guarded([&] {
            input_source.attach(engine);
            goes_on = input_source.play();
        });
        return goes_on ? session.play() : 0;
    } catch (const GameError& error) {
        fmt::print(stderr, "{}\n", error.what());
        show_notice(platform.display, "The game cannot go on", error.what());
        return kFault;
    }
}

}  // namespace emaki
