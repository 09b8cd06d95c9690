"""Starting games, from the splash screen and the main menu until the player quits."""

from __future__ import annotations

import _emaki
from emaki.core import errors
from emaki.core.config import config
from emaki.core.listeners import listeners
from emaki.core.preferences import preferences
from emaki.core.state import process
from emaki.core.stores import store
from emaki.dialogue import dialogue_window
from emaki.persistence.saves import saving
from emaki.persistence.saves.slots import can_load
from emaki.runtime import contexts, interaction, staging, window
from emaki.runtime.audio import leave_story, music
from emaki.runtime.contexts import call_in_new_context
from emaki.runtime.flow import has_label
from emaki.runtime.interaction import call_screen
from emaki.runtime.rollback import dice, moments, timeline, tracking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable


def reset_game() -> None:
    tracking.put_variables({})
    dice.reseed()
    timeline.start(moments.Timeline())
    vars(store).update(_defaults_set=set(), _version=config.version, _history_list=[], nvl_list=[],
                       _context=contexts.Context())


def _main_menu() -> str:
    """Returns the label to start at."""
    def run_menu() -> None:
        for layer in config.clear_layers:
            _emaki.clear_layer(layer)
        if has_label("before_main_menu"):
            _emaki.run_label("before_main_menu", (), {})
        if config.main_menu_music:
            music.play(config.main_menu_music, if_changed=True, fadein=config.main_menu_music_fadein)
        if has_label("main_menu"):
            return _emaki.run_label("main_menu", (), {})
        call_screen("main_menu")  # Any result starts the game.

    store.main_menu = True
    try:
        contexts.in_new_context(run_menu)
    except errors.JumpException as start:
        return start.label
    finally:
        store.main_menu = False
    return "start"


def _show_splash_screen() -> None:
    meanwhile = dict(_game_menu_screen=None, _confirm_quit=False, suppress_overlay=True, _autosave=False)
    vars(store).update(meanwhile, _after_splash={name: getattr(store, name) for name in meanwhile})
    # As a story, which can be saved: some games go straight from here to theirs.
    timeline.begin("splashscreen")


def leave_splash_screen() -> None:
    """Goes on to the main menu, if the story that has just returned was the splash screen."""
    if usual := vars(store).pop("_after_splash", None):
        timeline.start(moments.Timeline())
        vars(store).update(usual)
        interaction.transition(config.end_splash_transition)
        staging.scene()
        _begin_story(_main_menu())


def _begin_story(label: str) -> None:
    dialogue_window.begin_story()
    timeline.begin(label)


def _leave() -> None:
    try:
        if has_label("quit"):
            call_in_new_context("quit")
    except errors.ControlFlow:
        pass  # The player has closed the window again, or the label has quit by itself.
    for callback in (*config.quit_callbacks, *config.at_exit_callbacks, *config.python_exit_callbacks):
        callback()


def new_game(first: bool, through_menu: bool = True) -> None:
    _emaki.reset_game()
    for callback in config.start_callbacks:
        callback()
    if any(listener() for listener in listeners.game_starting):
        return
    if first and config.auto_load and can_load(config.auto_load):
        saving.load(config.auto_load)
    if not first:
        leave_story()
        interaction.transition(process.leaving.pop("transition", config.end_game_transition))
    elif through_menu and has_label("splashscreen"):
        _show_splash_screen()
        return leave_splash_screen()
    _begin_story(process.leaving.pop("label", None) or (_main_menu() if through_menu else "start"))


def _catching_errors(step: Callable[[], None]) -> None:
    """For the errors that no statement is around, such as those of the main menu."""
    try:
        step()
    except Exception as error:
        if not any(listener(error) for listener in listeners.uncaught_error):
            raise


def _play_until_quit() -> None:
    step: Callable[[], None] | None = None
    first = True
    while True:
        _emaki.clear_changes()
        try:
            _catching_errors(step or (lambda: new_game(first)))
            step = None
        except errors.RestoreException as restore:
            step = restore.resume
        except errors.FullRestartException:
            step = None
        except (errors.QuitException, SystemExit):
            return
        first = False


def play() -> int:
    """Returns the program's exit status."""
    try:
        _play_until_quit()
        window.remember(preferences, resized=False)
        _leave()
    finally:
        saving.before_exit()
    return int(process.leaving.get("status", 0))
