"""The names that a script starts with."""

from __future__ import annotations

import builtins
import math
import os
import sys
import time

import _emaki
import emaki
from emaki import renpy
from emaki.api import late_names, store_names
from emaki.compat import python2_names
from emaki.core import notice, preferences, stores
from emaki.core.config import config
from emaki.core.state import namespaces
from emaki.core.store_defaults import store_defaults
from emaki.core.stores import store
from emaki.dialogue import bubble
from emaki.graphics import im, moves
from emaki.interface import gui, look, sliding, ui
from emaki.interface.look import skin
from emaki.language.layered import image as layered_image
from emaki.lifecycle.build import build
from emaki.persistence.shared import persistent
from emaki.runtime import audio, contexts, smooth_changes, translation
from emaki.runtime.rollback import dice
from emaki.tools import testing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _pack_arguments(*args: Any, **kwargs: Any) -> tuple[Any, Any]:
    return args, kwargs


def populate() -> None:
    vars(builtins)["_pack_arguments"] = _pack_arguments
    sys.modules["renpy"] = sys.modules["renpy.exports"] = renpy
    sys.modules["renpy.audio"] = audio
    sys.modules["renpy.store"] = store
    sys.modules["renpy.config"] = config  # type: ignore[assignment]
    vars(renpy)["exports"] = renpy
    vars(emaki)["look"] = look
    stock = namespaces.stock
    stock.update({name: value for name, value in vars(store_names).items() if not name.startswith("__")})
    stock.update(moves.STOCK)
    vars(stores.namespace("bubble")).update(bubble.namespace_defaults())
    namespaces.special.update(_test=testing.settings, build=build)
    namespaces.special.update(config=config, persistent=persistent.persistent, preferences=preferences.preferences)
    stock.update(
        namespaces.special, renpy=renpy, emaki=emaki, store=store, im=im, ui=ui, smooth_changes=smooth_changes, os=os,
        math=math, time=time, _look=look, _skin=skin, _pause_screen=sliding.pause_screen,
        _history_screen=sliding.history,
        _pack_arguments=_pack_arguments, bubble=stores.namespace("bubble"), gui=stores.namespace("gui"),
        audio=stores.namespace("audio"))
    stock.update(__=translation.translate_now, ___=translation.translate_and_fill, _p=translation.join_paragraphs)
    vars(stock["gui"]).update({name: getattr(gui, name) for name in gui.__all__})
    stock.update(python2_names.install(), layeredimage=layered_image.make_namespace())
    stock.update(late_names.stock_names(renpy))
    # For the engine's own scripts, since a game may call a character `min` or `len`.
    stock.update(_builtins=builtins)
    namespaces.shared_names.update(stock)
    vars(store).update(stock, _context=contexts.Context(), **store_defaults())
    namespaces.stock_exports.update(vars(renpy))
    dice.reseed()


def warn_of_replacements() -> None:
    """In Ren'Py the statements and actions would call a game's replacement too."""
    for name, stock in namespaces.stock_exports.items():
        own = vars(renpy).get(name, stock)
        if own is not stock and callable(stock) and (code := getattr(own, "__code__", None)):
            _emaki.warn(f"replacing renpy.{name} has no effect on the engine's own statements and actions",
                        code="no_effect", place=notice.code_place(code, config.basedir))
