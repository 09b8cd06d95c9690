"""The names that a script starts with."""

from __future__ import annotations

import builtins
import keyword
import math
import os
import sys
import time

import emaki
from emaki import actions, color, gui, im, preferences, renpy, smooth_changes, stores, testing, ui, units
from emaki.actions import file_pages, files, preference
from emaki.audio.data import AudioData
from emaki.build import build
from emaki.config import config
from emaki.controls import input_values, pointer, values
from emaki.dialogue import choices, names as dialogue_names, settings as dialogue_settings
from emaki.display import dynamic, fonts, images, matrix, motions, moves, particles, shaders, space, style
from emaki.display import style_preferences, text, transform, transitions, widgets
from emaki.display.movie import Movie
from emaki.equality import DictEquality, FieldEquality
from emaki.interface import look, sliding
from emaki.language import older_names
from emaki.layered import image as layered_image, layers
from emaki.older import names as rare_names
from emaki.renpy import flow, translation
from emaki.state import dice, keeper, settings as state_settings, tracking
from emaki.state.multi_persistent import MultiPersistent
from emaki.stores import store
from emaki.translatable import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MODULES: tuple[Any, ...] = (actions, color, dynamic, fonts, images, input_values, matrix, preferences,
                             layered_image, layers, pointer, sliding, style_preferences,
                             motions, moves, particles, shaders, space, tracking, files, file_pages, preference,
                             style, text, transform, transitions, units, values, widgets)
# Called with constants, these give a constant, which a screen then resolves once.
_PURE = frozenset("""
    _ absolute position im Borders Color Composite Crop Flatten Frame Image Null Solid Tile Transform Call Hide Jump
    NullAction Return SetScreenVariable SetVariable Show ShowMenu Start ToggleScreen ToggleScreenVariable
    ToggleVariable""".split())
_PURE_IN_IM = frozenset(im.__all__) - {"save", "Save", "size"}
_stock: dict[str, Any] = {}


def _pack_arguments(*args: Any, **kwargs: Any) -> tuple[Any, Any]:
    return args, kwargs


def populate() -> None:
    vars(builtins)["_pack_arguments"] = _pack_arguments
    sys.modules["renpy"] = sys.modules["renpy.exports"] = renpy
    sys.modules["renpy.audio"] = renpy.audio
    sys.modules["renpy.store"] = store
    sys.modules["renpy.config"] = config  # type: ignore[assignment]
    vars(renpy)["exports"] = renpy
    _stock.update(AudioData=AudioData, Movie=Movie)
    _stock.update({name: getattr(module, name) for module in _MODULES for name in module.__all__})
    _stock.update(dialogue_names.stock_names())
    stores.special.update(_test=testing.settings, build=build)
    stores.special.update(config=config, persistent=keeper.persistent, preferences=preferences.preferences)
    _stock.update(
        stores.special, renpy=renpy, emaki=emaki, store=store, im=im, ui=ui, smooth_changes=smooth_changes, os=os,
        math=math, time=time, menu=choices.display_menu, MultiPersistent=MultiPersistent,
        DictEquality=DictEquality, FieldEquality=FieldEquality,
        _pause_screen=sliding.pause_screen, _look=look,
        _history_screen=sliding.history, _pack_arguments=_pack_arguments, gui=stores.namespace("gui"),
        audio=stores.namespace("audio"))
    _stock.update(_=_, __=translation.translate_now, ___=translation.translate_and_fill,
                  _p=translation.join_paragraphs)
    vars(_stock["gui"]).update({name: getattr(gui, name) for name in gui.__all__})
    _stock.update(older_names.install(), layeredimage=layered_image.make_namespace())
    _stock.update(rare_names.stock_names())
    # For the engine's own scripts, since a game may call a character `min` or `len`.
    _stock.update(_builtins=builtins)
    stores.shared_names.update(_stock)
    vars(store).update(_context=flow.Context(), _args=None, _kwargs=None, _confirm_quit=True, _version="")
    vars(store).update(_stock, main_menu=False, _menu=False, suppress_overlay=False, _return=None, _history=True,
                       _game_menu_screen="save", _dismiss_pause=True, _window=False,
                       _window_auto=False, _in_replay=None, _history_list=[], **dialogue_settings.store_defaults())
    vars(store).update(state_settings.store_defaults())
    vars(store).update(mouse_visible=True, _window_subtitle="", _scene_show_hide_transition=None, _ignore_action=None,
                       default_transition=None, _live2d_fade=True, _quit_slot=None)
    dice.shake()


def are_pure(names: tuple[str, ...]) -> bool:
    variables = vars(store)
    return all((name in _PURE and variables.get(name) is _stock[name])
               or ("im" in names and name in _PURE_IN_IM and name not in variables) for name in names)


def is_variable_name(name: Any) -> bool:
    return (isinstance(name, str) and name.isidentifier() and not keyword.iskeyword(name)
            and not name.startswith(("_e_", "__debug__")))
