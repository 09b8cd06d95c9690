#include "session/run_command.h"

#include <SDL_events.h>
#include <SDL_messagebox.h>
#include <fmt/core.h>

#include "files/paths.h"
#include "interact/live_input.h"
#include "interact/notice.h"
#include "platform/child_process.h"
#include "platform/folders.h"
#include "platform/native_window.h"
#include "platform/sleep.h"
#include "platform/termination.h"
#include "platform/utf8_path.h"
#include "platform/watcher.h"
#include "session/session.h"

namespace emaki {
namespace {

constexpr const char* kHeading = "The game cannot go on";
/// An editor may delete a file before it writes it, or save several.
constexpr double kSecondsToFinishSaving = 0.2;

void press_close_button() {
    SDL_Event quit{.type = SDL_QUIT};
    SDL_PushEvent(&quit);
}

std::string ask(Session& session, const Hook<std::string(std::string_view)>& hook, const std::string& text) {
    std::string answer;
    session.guarded([&] { answer = hook(text); });
    return answer;
}

/// Prints the mistake and shows it, until the author saves a file or gives up. Returns whether a file was saved.
bool wait_for_edit(Platform& platform, const std::string& mistake) {
    const std::unique_ptr<FileWatcher> watcher = make_file_watcher(Display::wake, platform.log);
    watcher->watch_tree(platform.folders.scripts);
    watcher->watch(in_any_case(platform.folders.game, "params.conf"));
    fmt::print(stderr, "{}\n", mistake);
    return show_notice(platform.display, kHeading, mistake, [&] { return !watcher->take_changes().empty(); });
}

/// As a new process, since Python starts only once in each.
[[noreturn]] void run_again(const Folders& folders, const std::string& at) {
    sleep_seconds(kSecondsToFinishSaving);
    std::vector<std::string> arguments{"emaki", "run", to_utf8(folders.game)};
    if (!at.empty()) arguments.push_back("--at=" + at);
    become_program(program_file(), std::move(arguments));
}

/// An author reads the terminal, or the launcher's report.
void tell_of_driver(const Folders& folders, const NoOpenGl& error) {
    if ((folders.is_packed() || folders.game == folders.resources / "launcher") && !is_off_screen())
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "The game cannot start", error.what(), nullptr);
}

int play_in_window(const Folders& folders, const std::string& at) {
    const SteadyClock clock;
    catch_termination(press_close_button);
    std::optional<Platform> platform;
    std::string mistake;
    std::string apology;
    try {
        platform.emplace(folders, clock);
        platform->defers_translations = true;
        platform->display.prepare();
        LiveInput input_source(clock, platform->display, platform->params);
        Session session(*platform, input_source, make_audio_output(platform->log));
        session.engine().stage.dice.seed(std::random_device()());
        try {
            session.initialise();
            const std::string refusal = ask(session, session.hooks().enter_run_mode, at);
            if (!refusal.empty()) {
                fmt::print(stderr, "--at: {}\n", refusal);
                return kWrongCall;
            }
            session.accept_remote_starts();
            const int status = session.play();
            if (!session.hooks().wants_relaunch()) return status;
        } catch (const GameError& error) {
            apology = ask(session, session.hooks().rescue_player, error.what());
            throw;
        }
    } catch (const GameError& error) {
        mistake = error.what();
    }
    if (mistake.empty()) {
        platform.reset();
        run_again(folders, "");
    }
    try {
        if (!platform) platform.emplace(folders, clock, false);
    } catch (const GameError&) {
        throw GameError(mistake);
    }
    try {
        if (folders.is_packed() || !apology.empty()) {
            fmt::print(stderr, "{}\n", mistake);
            show_notice(platform->display, kHeading, apology.empty() ? mistake : apology);
            return kFault;
        }
        if (!wait_for_edit(*platform, mistake)) return kFault;
    } catch (const NoOpenGl& error) {
        tell_of_driver(folders, error);
        return kFault;
    } catch (const std::runtime_error&) {
        return kFault;  // There is no window to be had, and the mistake has been printed.
    }
    platform.reset();
    run_again(folders, at);
}

}  // namespace

int run_game(const std::filesystem::path& folder, const std::string& at) {
    const Folders folders(folder);
    try {
        return play_in_window(folders, at);
    } catch (const NoOpenGl& error) {
        fmt::print(stderr, "{}\n", error.what());
        tell_of_driver(folders, error);
        return kFault;
    }
}

}  // namespace emaki
