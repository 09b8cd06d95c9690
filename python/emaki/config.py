"""The `config` namespace."""

from __future__ import annotations

import math
import os

import _emaki
from emaki.absent import notice
from emaki.audio_config import audio_defaults
from emaki.dialogue import settings as dialogue
from emaki.keymap import default_keymap, default_pad_bindings
from emaki.state import settings as state

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Older games set these where newer ones write `default preferences.NAME`.
FIRST_PREFERENCES = {"default_wait_for_voice": "wait_voice", **{f"default_{name}": name for name in """afm_enable
    afm_time emphasize_audio fullscreen mouse_move show_empty_window voice_sustain""".split()}}


def perspective_for(width: float, field_of_view: float = 75) -> tuple[float, float, float]:
    return 100.0, width / 2 / math.tan(math.radians(field_of_view) / 2), 100000.0


def _defaults() -> dict[str, Any]:
    """Every setting that has an effect. emaki.absent.settings has the rest."""
    values: dict[str, Any] = dict(
        name="", version="", developer=True, screen_width=1280, screen_height=720, brings_own_look=False,
        layers=["master", "transient", "screens", "overlay"], context_clear_layers=["screens", "top", "bottom"],
        top_layers=["top"], bottom_layers=["bottom"], say_layer="screens",
        choice_layer="screens", keymap=default_keymap(), pad_bindings=default_pad_bindings(), history_length=250,
        narrator_menu=True, menu_include_disabled=False, old_substitutions=True, fadeout_audio=0.016,
        play_channel="audio", main_menu_music_fadein=0.0, hyperlink_protocol="call_in_new_context",
        variants=[*os.environ.get("RENPY_VARIANT", "large pc").split(), None], help_screen="help",
        input_caret_blink=1.0, character_id_prefixes=[], open_file_encoding=False, **dialogue.config_defaults())
    for name in """basedir gamedir renpy_base window_title window_icon window default_transform game_menu_action
            quit_action main_menu_music default_text_cps character_callback say_menu_text_filter replace_text
            enter_transition exit_transition intra_transition end_game_transition end_splash_transition
            enter_yesno_transition exit_yesno_transition window_show_transition window_hide_transition
            say_attribute_transition mouse mouse_displayable help""".split():
        values[name] = None
    values.update(language=None, default_language=None, enable_language_autodetect=False, defer_styles=False,
                  locale_to_language_function=None, clear_history_on_language_change=True,
                  translate_clean_stores=["gui"], translate_ignore_who=[], change_language_callbacks=[],
                  translate_additional_strings_callbacks=[], searchpath=[])
    for name in """overlay_screens underlay start_callbacks interact_callbacks quit_callbacks
            start_interact_callbacks history_callbacks all_character_callbacks always_shown_screens""".split():
        values[name] = []
    for name in """tag_layer hyperlink_handlers custom_text_tags self_closing_custom_text_tags
            font_replacement_map font_name_map displayable_prefix""".split():
        values[name] = {}
    values.update(label_overrides={}, label_callback=None, label_callbacks=[], missing_label_callback=None,
                  python_callbacks=[], after_default_callbacks=[], context_callback=None, scene_callbacks=[],
                  adjust_attributes={}, default_attribute_callbacks={}, tag_transform={}, tag_zorder={},
                  layeredimage_offer_screen=True, statement_callbacks=[], check_conflicting_properties=False,
                  confirm_screen=True)
    values.update(font_transforms={"dejavusans": lambda font: "DejaVuSans.ttf",
                                   "opendyslexic": lambda font: "OpenDyslexic-Regular.otf"})
    values.update(perspective=perspective_for(1280), gl_blend_func={}, layer_clipping={})
    values.update(default_tag_layer="master", sticky_layers=["master"], clear_layers=[], menu_clear_layers=[],
                  detached_layers=[], layer_transforms={}, transient_layers=["transient"], overlay_layers=["overlay"],
                  overlay_functions=[], nearest_neighbor=False, pause_with_transition=False,
                  conditionswitch_predict_all=False, gl_resize=True, allow_screensaver=True, menu_window_subtitle="",
                  periodic_callbacks=[], display_start_callbacks=[], python_exit_callbacks=[], at_exit_callbacks=[],
                  log_width=78, clear_log=False, search_prefixes=[""], images_directory="images",
                  audio_directory="audio", automatic_images_strip=[], automatic_images_minimum_components=2)
    values.update(dict.fromkeys("""show hide scene notify with_callback periodic_callback game_main_transition log
        main_game_transition physical_width physical_height loadable_callback file_open_callback missing_image_callback
        automatic_images""".split()))
    values.update(dict.fromkeys(FIRST_PREFERENCES), default_keymap=default_keymap(), exception_handler=None,
                  window_overlay_functions=[], extend_interjection="{fast}", implicit_with_none=True,
                  default_textshader=None, textshader_callbacks={})
    return values | audio_defaults() | state.config_defaults()


def _idle_defaults() -> dict[str, Any]:
    from emaki.absent.settings import defaults
    return defaults()


class Config:
    """A game may set any name. Those that Emaki does not use are kept, and reported with their lines."""

    _rolls_back = False
    _on_rename: Any = None

    def __init__(self) -> None:
        self.__dict__.update(_defaults())
        self.__dict__.update(_known=frozenset(self.__dict__), _idle_lines={}, _reported=False, _is_packed=False)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in (idle := _idle_defaults()) and not name.endswith("_callbacks"):
            raise AttributeError(f"config.{name} is not a setting that Emaki has")
        self._idle_lines.setdefault(name, notice.game_line())
        return self.__dict__.setdefault(name, idle.get(name, []))

    def __setattr__(self, name: str, value: Any) -> None:
        self.__dict__[name] = False if name == "developer" and self._is_packed else value
        if name in ("name", "save_directory") and self._on_rename is not None:
            self._on_rename()
        if name not in self._known and not name.startswith("_"):
            self._idle_lines[name] = notice.game_line()
            if self._reported and name in self.without_effect():
                notice.warn(f"config.{name} has no effect", code="no_effect")

    def __reduce__(self) -> str:
        return "config"

    def keep_from_developing(self) -> None:
        """A packed game is not in developer mode, whatever its scripts say."""
        self.__dict__.update(_is_packed=True, developer=False)

    def without_effect(self) -> dict[str, str]:
        """Where the game has changed each setting that Emaki does not use."""
        idle = _idle_defaults() if self._idle_lines else {}
        return {name: line for name, line in sorted(self._idle_lines.items())
                if self.__dict__[name] != idle.get(name, [] if name.endswith("_callbacks") else self)}

    def report(self) -> None:
        """At the end of init. A later change is reported as it is made."""
        self._reported = True
        if unused := [f"{name} ({line})" for name, line in self.without_effect().items()]:
            _emaki.warn("these config variables have no effect: " + ", ".join(unused), code="no_effect")


config = Config()
