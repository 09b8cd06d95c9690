#pragma once

#include "base/worker_pool.h"
#include "bind/module.h"
#include "embed/paths.h"
#include "files/game_files.h"
#include "image/surface_cache.h"
#include "scene/projector.h"
#include "session/folders.h"
#include "session/loop_guard.h"
#include "session/reloader.h"
#include "story/language.h"
#include "text/font_library.h"
#include "text/typesetter.h"

namespace emaki {

/// The engine's defaults and the game's params.conf. Throws ScriptError for a bad one.
Params load_params(const Folders& folders, Log& log, bool with_game_params = true);

/// What exists before a game's scripts are read, and can still show an error if they cannot be.
struct Platform {
    /// Throws ScriptError for a bad params.conf, unless it is told to leave the game's out.
    Platform(const Folders& folders, const Clock& clock, bool with_game_params = true, const Log::Sink& warn = {});

    const Folders& folders;
    const Clock& clock;
    Log log;
    Params params;
    GameFiles files;
    WorkerPool workers;
    SurfaceCache surfaces;
    FontLibrary fonts;
    Display display;
    /// Set by the commands that only play. The others read every language's dialogue.
    bool defers_translations = false;
    std::filesystem::file_time_type began = std::filesystem::file_time_type::clock::now();
};

/// One game, wired up. Python can start only once, so there is one to a process. Mistakes in the game come out of
/// the constructor and the methods as GameError, worded for the author.
class Session {
public:
    /// Reads the scripts. With no `output`, sounds keep time but are not heard.
    /// With `on_init_mistake`, bad syntax stays in the program and init code goes on past its errors.
    Session(Platform& platform, InputSource& input_source, std::unique_ptr<AudioOutput> output,
            const MistakeSink& on_init_mistake = {});
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// How long the game may run without waiting, before that is an error.
    void limit_loops(double seconds) { loop_guard_.stop_after_seconds = seconds; }
    /// For a command whose own work may take any time.
    void allow_long_work() { loop_guard_.allow(kNever); }
    /// For a run that is no part of the player's progress: it also has fixed dice and no network. Before `initialise`.
    void keep_saves_in(const std::filesystem::path& folder);
    /// For a run at a window. Before `play`.
    void accept_remote_starts() { reloader_.accept_remote_starts(); }
    /// Runs `python early` and init code.
    void initialise();
    /// From the splash screen until the player quits. Returns the status that the game quit with.
    int play();

    [[nodiscard]] const Engine& engine() const { return engine_; }
    [[nodiscard]] const LifecycleHooks& hooks() const { return hooks_; }
    /// The innermost line of script that is running; its file is null if there is none.
    [[nodiscard]] Place running_line() const { return loop_guard_.running_line(); }
    /// Runs `work`, and words the Python errors that come out of it.
    void guarded(const std::function<void()>& work);

private:
    Platform& platform_;
    std::shared_ptr<Program> program_;
    Interpreter python_;
    LifecycleHooks hooks_;
    LoopGuard loop_guard_;
    Bridge bridge_;
    SceneHooks scene_hooks_;
    ScreenHooks screen_hooks_;
    StoryHooks story_hooks_;
    ReloadHooks reload_hooks_;
    Interpolator interpolator_;
    Typesetter typesetter_;
    AudioSystem audio_;
    Stage stage_;
    Projector projector_{stage_, audio_};
    SmoothChanges smooth_changes_;
    ScreenLibrary screens_;
    ScreenRunner runner_;
    InteractionLoop interaction_loop_;
    Staging staging_;
    StoryServices services_;
    Story story_;
    Language language_;
    Predictor predictor_;
    Engine engine_;
    Reloader reloader_{platform_, engine_, language_, reload_hooks_};
};

}  // namespace emaki
