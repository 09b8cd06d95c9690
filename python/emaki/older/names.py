"""Puts in the stores the names that few games use, and lets games import the modules inside `renpy`."""

from __future__ import annotations

import builtins
import math
import sys

from emaki import lazy, renpy
from emaki.color import Color
from emaki.config import config
from emaki.dialogue.character import Character, narrator
from emaki.dialogue.say import alt
from emaki.display import matrix, moves
from emaki.display.motions import Swing
from emaki.display.transform import _warper
from emaki.interface.messages import usual_messages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _InnerImporter:
    """`import renpy.x.y` gives what the attribute `renpy.x.y` does."""

    @staticmethod
    def _find(name: str) -> Any:
        found = renpy
        for part in name.split(".")[1:]:
            above, found = found, getattr(found, part, None)  # type: ignore[assignment]
            if found is None:
                return None if above is renpy else lazy.load("emaki.absent.stand_in:stand_in")(name)
        return found

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if not name.startswith("renpy.") or self._find(name) is None:
            return None
        from importlib.machinery import ModuleSpec
        return ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: Any) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        del sys.modules[module.__name__]
        sys.modules[module.__name__] = self._find(module.__name__)


def inner_attribute(path: str, name: str) -> Any:
    if name.startswith("__") and name != "__path__":
        raise AttributeError(name)
    return lazy.load("emaki.older.inner_modules:attribute")(path, name)


def rare_function(name: str) -> Any:
    """What `renpy` has besides the names that it starts with."""
    if name in ("fetch", "FetchError"):
        return lazy.load(f"emaki.extras.fetch:{name}")
    if name.startswith("_"):
        raise AttributeError(name)
    for module in ("emaki.extras.functions", "emaki.older.functions"):
        if name in lazy.load(f"{module}:__all__"):
            return lazy.load(f"{module}:{name}")
    return lazy.load("emaki.absent.functions:find")(name) or inner_attribute("", name)


def _aliases() -> dict[str, Any]:
    """Ren'Py has Python's own names in the store too, where games find them as `store.object`."""
    python = "basestring chr dict eval input list open print round set sorted str unicode xrange"
    return {**{name: vars(builtins)[name] for name in python.split()},
            "_ease_time_warp": _warper.ease, "_ease_in_time_warp": _warper.easein,
            "_ease_out_time_warp": _warper.easeout,
            **{f"_move{side}": place for side, place in moves.OUTSIDE.items()},
            "pygame_sdl2": lazy.LazyClass("pygame"),
            "library": config, "_config": config, "_math": math, "_print": print, "color": Color, "sv": alt,
            "Speaker": Character, "adv_narrator": narrator, "_narrator": narrator, "swing": Swing(),
            "_BaseMatrix": matrix.ColorMatrix, "_MultiplyMatrix": matrix._Product}


def stock_names() -> dict[str, Any]:
    sys.meta_path.insert(0, _InnerImporter())
    # These two are modules of Emaki's own as well.
    vars(sys.modules["emaki.renpy.text"])["__getattr__"] = lambda name: inner_attribute("text", name)
    vars(sys.modules["emaki.renpy.translation"])["__getattr__"] = lambda name: inner_attribute("translation", name)
    # Games take this for the mixer's insides.
    vars(sys.modules["_emaki.audio"])["__getattr__"] = lambda name: inner_attribute("audio.audio", name)
    namespaces = dict(achievement="emaki.extras.achievement", anim="emaki.older.anim", layout="emaki.older.layout",
                      theme="emaki.older.theme", iap="emaki.absent.services:iap",
                      updater="emaki.absent.services:updater", director="emaki.absent.services:director")
    names = {name: lazy.namespace(name, path) for name, path in namespaces.items()}
    vars(names["layout"]).update(usual_messages())
    return {**names, **_aliases(),
            **lazy.classes("emaki.older.moves", "MoveFactory MoveIn MoveOut OldMoveTransition ZoomInOut"),
            **lazy.classes("emaki.older.store_functions", """hyperlink_function hyperlink_sensitive hyperlink_styler
                nvl_clear_next toggle_skipping _intra_jumps _invoke_game_menu _screenshot _strftime"""),
            **lazy.classes("emaki.extras.gallery", "Gallery"), **lazy.classes("emaki.extras.music_room", "MusicRoom"),
            **lazy.classes("emaki.extras.jsondb", "JSONDB"), **lazy.classes("emaki.older.theme", "RoundRect"),
            **lazy.classes("emaki.older.motions", "Alpha FactorZoom Motion Revolve RotoZoom SizeZoom Zoom"),
            **lazy.classes("emaki.absent.services", "DownloadSync EditFile ExecJS GLTFModel Live2D UploadSync"),
            **lazy.classes("emaki.extras.layers", "AlphaBlend Layer"), **lazy.classes("collections", "defaultdict")}
