#pragma once

#include <SDL_hints.h>

#include "embed/error_report.h"
#include "fuzz/target.h"
#include "platform/folders.h"
#include "platform/scratch_folder.h"
#include "session/null_input.h"
#include "session/session.h"

namespace emaki {

/// Gives `input` to a function of tests/fuzz/game, which is started once and never ended.
inline void call_in_small_game(const char* function, std::string_view input) {
    struct Game {
        ScratchFolder saves;
        Folders folders{EMAKI_SOURCE_DIR "/tests/fuzz/game", EMAKI_SOURCE_DIR};
        SteadyClock clock;
        Platform platform{folders, clock, true, [](const Diagnostic& /*warning*/) {}};
        NullInput input_source;
        Session session{platform, input_source, nullptr};
    };
    static Session& session = []() -> Session& {
        program_file();  // Before the game changes the working folder.
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        static Game* const game = new Game;
        game->session.keep_saves_in(game->saves.path());
        game->session.initialise();
        game->session.allow_long_work();  // It never waits, and libFuzzer has a time limit of its own.
        std::atexit([] { std::filesystem::remove_all(game->saves.path()); });
        return game->session;
    }();
    Interpreter& python = session.engine().python;
    try {
        python.globals().find(function)({Object::steal(PyBytes_FromStringAndSize(input.data(), std::ssize(input)))});
    } catch (const PythonError& error) {
        require_that(false, describe_error(python, error).c_str());
    }
}

}  // namespace emaki
