#pragma once

#include <filesystem>

#include "embed/lazy_object.h"
#include "scene/hook.h"

namespace emaki {

/// From start-up to quitting, in the order of the calls.
struct LifecycleHooks {
    Hook<void(const std::filesystem::path& saves_folder)> enter_test_mode;
    Hook<void(const std::filesystem::path& game_folder, const std::filesystem::path& scripts_folder)> before_init;
    Hook<void()> after_early;
    Hook<void()> after_init;
    /// Returns why the game cannot start at that place, or "".
    Hook<std::string(std::string_view at)> enter_run_mode;
    /// Returns the status that the game quit with.
    Hook<int()> play;
    Hook<bool()> wants_relaunch;
    /// Returns what to tell a player about the error, or "" for the game's author.
    Hook<std::string(std::string_view report)> rescue_player;
    LazyObject QuitException;
    /// The file of the Python that runs a story inside another.
    LazyObject story_entry_file;

    EMAKI_HOOKS("lifecycle", enter_test_mode, before_init, after_early, after_init, enter_run_mode, play,
                wants_relaunch, rescue_player, QuitException, story_entry_file)
};

struct ReloadHooks {
    Hook<bool(const std::filesystem::path& file)> is_loaded_module;
    Hook<bool()> has_unnamed_sounds;
    /// For a layered image's `auto` groups, or to dress the default interface.
    Hook<bool()> init_would_find_other_pictures;
    /// Under an error screen it may throw, so that the statement that failed runs again.
    Hook<void(const std::filesystem::path& file)> note_file_saved;
    Hook<void(std::string_view mistake, bool applied)> note_reload;
    /// Throws, so that the statement starts again.
    Hook<void(bool is_python)> leave_edited_statement;
    /// Throws, so that the game starts again.
    Hook<void()> start_over;
    /// Throws, so that it starts again at that place.
    Hook<void(std::string_view place)> start_at;

    EMAKI_HOOKS("reloading", is_loaded_module, has_unnamed_sounds, init_would_find_other_pictures, note_file_saved,
                note_reload, leave_edited_statement, start_over, start_at)
};

}  // namespace emaki
