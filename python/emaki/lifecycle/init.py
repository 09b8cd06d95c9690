"""Acts on what init code has set, and on the player's preferences."""

from __future__ import annotations

import os

import _emaki
from _emaki import translation as core
from emaki.core.config import config
from emaki.core.config_defaults import FIRST_PREFERENCES, perspective_for
from emaki.core.preferences import is_defaulted, note_games_choices, preferences
from emaki.core.state import definitions, process
from emaki.graphics.base import warn_of_patches
from emaki.graphics.style import style
from emaki.graphics.text import define_font_names
from emaki.interface import sliding
from emaki.interface.look import upright
from emaki.lifecycle.sound_names import name_sounds
from emaki.persistence.shared import persistent
from emaki.runtime import screens, translation, window
from emaki.runtime.audio import settings as audio_settings
from emaki.runtime.events import clear_keymap_cache
from emaki.runtime.reading import accessibility
from emaki.runtime.rollback import tracking
from emaki.runtime.translation import change_language, choose, locale_to_language
from emaki.runtime.window import set_fullscreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def after_defaults() -> None:
    translation.keep_language_set_up()
    if any(kind.execute_default for kind in definitions.statement_kinds.values()):
        for statement in _emaki.script.custom_statements():
            statement.execute_default()
    for callback in config.after_default_callbacks:
        callback()


_TYPING_SPEED = 50
_AUTO_FORWARD_TIME = 15
_USUAL_PERSPECTIVE = config.perspective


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
    process.initialising = False
    if process.tells_of_idle_settings:
        config.report()
    if config.automatic_images or config.images_directory != "images":
        from emaki.lifecycle.file_names import define_images
        define_images()
    if config.audio_directory not in (None, "audio"):
        name_sounds(config.audio_directory.lower().strip("/"))
    if config.default_text_cps is not None and not is_defaulted("text_cps"):
        preferences.text_cps = config.default_text_cps
    elif not (config.brings_own_look or preferences.text_cps or is_defaulted("text_cps")):
        preferences.text_cps = _TYPING_SPEED
    if not (config.brings_own_look or preferences.afm_time or is_defaulted("afm_time")):
        preferences.afm_time = _AUTO_FORWARD_TIME
    if config.perspective in (None, _USUAL_PERSPECTIVE):
        config.perspective = perspective_for(config.screen_width)
    _settle_outer_layers()
    window.configure()
    _emaki.set_stage_options(bool(config.developer), config.viewport_drag_radius)
    _emaki.set_layers([*screens.all_layers(), *config.detached_layers],
                      {**config.tag_layer, "": config.default_tag_layer},
                      [*config.sticky_layers, *config.detached_layers], config.default_transform)
    _emaki.replace_fonts(list(config.font_replacement_map.items()))
    define_font_names()
    if config.default_textshader and not style.default.textshader:
        style.default.textshader = config.default_textshader
    warn_of_patches()
    vars(preferences)["fullscreen"] = _emaki.is_fullscreen()
    clear_keymap_cache()
    tracking.note_end_of_init()
    audio_settings.apply_config(preferences)


def apply_preferences() -> None:
    audio_settings.apply_preferences(preferences)
    accessibility.apply_preferences(preferences)
    choose_first_language()


def after_init() -> None:
    apply_config()
    for setting, preference in FIRST_PREFERENCES.items():
        if getattr(config, setting) is not None and not is_defaulted(preference):
            setattr(preferences, preference, getattr(config, setting))
    note_games_choices()
    persistent.after_init()
    window.restore(preferences)
    apply_preferences()
    upright.follow_window()
    sliding.check_motions()


def apply_preference(name: str, changed: bool) -> None:
    value = vars(preferences)[name]
    if name == "fullscreen" and changed:
        set_fullscreen(bool(value))
    if name in audio_settings.PREFERENCES:
        audio_settings.apply_preferences(preferences)
    elif name in accessibility.PREFERENCES and changed:
        accessibility.apply_preferences(preferences)
    elif name == "gl_framerate":
        _emaki.limit_frame_rate(value or 0)
    elif name == "language" and changed:
        change_language(value)


def _first_language() -> Any:
    if forced := os.environ.get("RENPY_LANGUAGE") or config.language:
        return forced
    if not (config.default_language or config.enable_language_autodetect) or persistent.persistent._language_offered:
        return preferences.language
    # From now on, a language of None is the player's choice.
    vars(persistent.persistent)["_language_offered"] = True
    detected = config.enable_language_autodetect and (
        config.locale_to_language_function or locale_to_language)(*core.system_locale())
    return preferences.language or detected or config.default_language


def choose_first_language() -> None:
    choose(_first_language())
