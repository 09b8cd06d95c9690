#include <fmt/core.h>

#include "app/commands.h"
#include "app/session.h"
#include "interact/live_player.h"
#include "interact/notice.h"

namespace emaki {
namespace {

std::string ask(Session& session, const char* hook, const std::string& text) {
    std::string answer;
    session.guarded([&] { answer = session.engine().python.hook(hook)({Object::string(text)}).text(); });
    return answer;
}

}  // namespace

int run_game(const std::filesystem::path& folder, const std::string& at) {
    const Folders folders(folder);
    const SteadyClock clock;
    std::optional<Platform> platform;
    std::string mistake;
    std::string apology;
    try {
        platform.emplace(folders, clock);
        platform->display.prepare();
        LivePlayer player(clock, platform->display, platform->params);
        Session session(*platform, player, make_sdl_audio_output(platform->log));
        session.engine().stage.dice.seed(std::random_device()());
        try {
            session.initialise();
            const std::string refusal = ask(session, "enter_run_mode", at);
            if (refusal.empty()) return session.play();
            fmt::print(stderr, "--at: {}\n", refusal);
            return kWrongCall;
        } catch (const GameError& error) {
            apology = ask(session, "rescue_player", error.what());
            throw;
        }
    } catch (const GameError& error) {
        mistake = error.what();
    }
    fmt::print(stderr, "{}\n", mistake);
    try {
        if (!platform) platform.emplace(folders, clock, false);
        show_notice(platform->display, "The game cannot go on", apology.empty() ? mistake : apology);
    } catch (const std::runtime_error&) {
        return kFault;  // There is no window to be had, and the mistake has been printed.
    }
    return kFault;
}

}  // namespace emaki
