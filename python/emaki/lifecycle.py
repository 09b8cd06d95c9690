"""From init, through the main menu, to the end of the program."""

from __future__ import annotations

import os
import sys

import _emaki
from emaki import archives, build, errors, lazy, namespace, python_versions, renpy, stores, tools, window
from emaki.audio import leave_story, settings as audio_settings
from emaki.config import FIRST_PREFERENCES, config, perspective_for
from emaki.dialogue import dialogue_window
from emaki.display.base import warn_of_patches
from emaki.display.text import define_font_names
from emaki.display.transform import center
from emaki.preferences import note_games_choices, preferences
from emaki.reading import accessibility
from emaki.reloading import blank_slate
from emaki.renpy import flow, screens, script, system, translation
from emaki.state import chance, dice, disk, keeper, saving, timeline, tracking
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable, Iterator

_TYPING_SPEED = 50
_AUTO_FORWARD_TIME = 15
_USUAL_PERSPECTIVE = config.perspective
_AUDIO_EXTENSIONS = ("ogg", "opus", "mp2", "mp3", "m4a", "wav", "flac")

tells_of_idle_settings = True


def enter_test_mode(saves_folder: str) -> None:
    disk.Disk.root, dice.Dice.fixed_seed = saves_folder, 0
    system.opened_urls = []


def _renpy_base(game_folder: str) -> str:
    """A game that lies in Ren'Py's own folder may count on the files around it, such as fonts."""
    above = os.path.dirname(os.path.realpath(game_folder))
    return above if os.path.isfile(os.path.join(above, "renpy.py")) else game_folder


def before_init(game_folder: str, scripts_folder: str) -> None:
    # Nothing is written into a game's folder.
    sys.dont_write_bytecode = True
    config.basedir, config.gamedir = game_folder, scripts_folder
    build.read_manifest()
    config.renpy_base = _renpy_base(game_folder)
    config.default_transform = center
    python_versions.install()
    chance.install(timeline.current_readings)
    namespace.populate()
    renpy.add_python_directory("python-packages")
    _emaki.set_layers(screens.all_layers(), {}, [], center)
    config.show, config.hide, config.scene, config.notify = renpy.show, renpy.hide, renpy.scene, renpy.display_notify
    config.underlay, config.empty_window = [renpy.Keymap()], dialogue_window.usual_empty_window
    archives.prepare()
    blank_slate.keep()
    name_sounds()


def _unnamed_sounds(folder: str) -> Iterator[tuple[str, str]]:
    for path in _emaki.list_files():
        stem, _, extension = path.rpartition("/")[2].lower().rpartition(".")
        if path.lower().startswith(folder + "/") and extension in _AUDIO_EXTENSIONS and stem.isidentifier():
            if stem not in vars(store.audio):
                yield stem, path


def has_unnamed_sounds() -> bool:
    return any(_unnamed_sounds("audio"))


def name_sounds(folder: str = "audio") -> None:
    for name, path in _unnamed_sounds(folder):
        setattr(store.audio, name, path)


def search_path() -> list[str]:
    return [*(os.path.join(config.gamedir, prefix) for prefix in config.search_prefixes if prefix),
            *(os.path.join(config.basedir, folder) for folder in config.searchpath)]


def _settle_outer_layers() -> None:
    """A game from before Ren'Py had `top` and `bottom` may have its own of those names, or leave them out."""
    for name, outer in dict(top=config.top_layers, bottom=config.bottom_layers).items():
        if name in config.layers and name in outer:
            outer.remove(name)
        if name not in outer and name in config.context_clear_layers:
            config.context_clear_layers.remove(name)


def apply_config() -> None:
    """Acts on what init code has set."""
    script.initialising = False
    if tells_of_idle_settings:
        config.report()
    if config.automatic_images or config.images_directory != "images":
        lazy.load("emaki.extras.file_names:define_images")()
    if config.audio_directory not in (None, "audio"):
        name_sounds(config.audio_directory.lower().strip("/"))
    if config.default_text_cps is not None:
        preferences.text_cps = config.default_text_cps
    elif not (config.brings_own_look or preferences.text_cps or ("preferences", "text_cps") in stores.defaulted):
        preferences.text_cps = _TYPING_SPEED
    if not (config.brings_own_look or preferences.afm_time or ("preferences", "afm_time") in stores.defaulted):
        preferences.afm_time = _AUTO_FORWARD_TIME
    if config.perspective in (None, _USUAL_PERSPECTIVE):
        config.perspective = perspective_for(config.screen_width)
    _settle_outer_layers()
    window.configure()
    _emaki.set_layers([*screens.all_layers(), *config.detached_layers],
                      {**config.tag_layer, "": config.default_tag_layer},
                      [*config.sticky_layers, *config.detached_layers], config.default_transform)
    _emaki.replace_fonts(list(config.font_replacement_map.items()))
    define_font_names()
    if config.default_textshader and not store.style.default.textshader:
        store.style.default.textshader = config.default_textshader
    warn_of_patches()
    vars(preferences)["fullscreen"] = _emaki.is_fullscreen()
    renpy.clear_keymap_cache()
    tracking.note_end_of_init()
    audio_settings.apply_config(preferences)


def apply_preferences() -> None:
    audio_settings.apply_preferences(preferences)
    accessibility.apply_preferences(preferences)
    translation.choose_first_language()


def after_init() -> None:
    apply_config()
    for setting, preference in FIRST_PREFERENCES.items():
        if getattr(config, setting) is not None:
            setattr(preferences, preference, getattr(config, setting))
    note_games_choices()
    keeper.after_init()
    window.restore(preferences)
    apply_preferences()


def reset_game() -> None:
    tracking.put_variables({})
    dice.shake()
    timeline.start(timeline.Timeline())
    vars(store).update(_defaults_set=set(), _version=config.version, _history_list=[], nvl_list=[],
                       _context=flow.Context())


def _main_menu() -> str:
    """Returns the label to start at."""
    def run_menu() -> None:
        for layer in config.clear_layers:
            _emaki.clear_layer(layer)
        if renpy.has_label("before_main_menu"):
            _emaki.run_label("before_main_menu", (), {})
        if config.main_menu_music:
            renpy.music.play(config.main_menu_music, if_changed=True, fadein=config.main_menu_music_fadein)
        if renpy.has_label("main_menu"):
            return _emaki.run_label("main_menu", (), {})
        renpy.call_screen("main_menu")  # Any result starts the game.

    store.main_menu = True
    try:
        flow.in_new_context(run_menu)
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
        timeline.start(timeline.Timeline())
        vars(store).update(usual)
        renpy.transition(config.end_splash_transition)
        renpy.scene()
        _begin_story(_main_menu())


def _begin_story(label: str) -> None:
    dialogue_window.begin_story()
    timeline.begin(label)


def _leave() -> None:
    try:
        if renpy.has_label("quit"):
            renpy.call_in_new_context("quit")
    except errors.ControlFlow:
        pass  # The player has closed the window again, or the label has quit by itself.
    for callback in (*config.quit_callbacks, *config.at_exit_callbacks, *config.python_exit_callbacks):
        callback()


def new_game(first: bool, through_menu: bool = True) -> None:
    _emaki.reset_game()
    for callback in config.start_callbacks:
        callback()
    if tools.Run.start_at:
        from emaki.tools import warp
        return warp.start()
    if first and config.auto_load and renpy.can_load(config.auto_load):
        renpy.load(config.auto_load)
    if not first:
        leave_story()
        renpy.transition(flow.leaving.pop("transition", config.end_game_transition))
    elif through_menu and renpy.has_label("splashscreen"):
        _show_splash_screen()
        return leave_splash_screen()
    _begin_story(_main_menu() if through_menu else "start")


def _play_until_quit() -> None:
    step: Callable[[], None] | None = None
    first = True
    while True:
        _emaki.clear_changes()
        try:
            tools.catching_errors(step or (lambda: new_game(first)))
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
    return int(flow.leaving.get("status", 0))
