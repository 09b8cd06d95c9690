"""The names that load at first use, in the stores and in `renpy`, and the importing of modules inside `renpy`."""

from __future__ import annotations

import builtins
import math
import sys

from emaki.core import lazy
from emaki.core.color import Color
from emaki.core.config import config
from emaki.core.messages import usual_messages
from emaki.dialogue.character import Character, narrator
from emaki.dialogue.say import alt
from emaki.graphics import matrix, moves
from emaki.graphics.motions import Swing
from emaki.graphics.transform import _warper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _stand_in(name: str) -> Any:
    from emaki.graphics.stand_in import stand_in
    return stand_in(name)


class _InnerImporter:
    """`import renpy.x.y` gives what the attribute `renpy.x.y` does."""

    def __init__(self, exports: Any) -> None:
        self._exports = exports

    def _find(self, name: str) -> Any:
        found = self._exports
        for part in name.split(".")[1:]:
            above, found = found, getattr(found, part, None)
            if found is None:
                return None if above is self._exports else _stand_in(name)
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


def _inner_attribute(exports: Any, path: str, name: str) -> Any:
    if name.startswith("__") and name != "__path__":
        raise AttributeError(name)
    from emaki.api import inner_modules
    return inner_modules.attribute(exports, path, name)


def _late_export(exports: Any, name: str) -> Any:
    """What `renpy` has besides the names that it starts with."""
    if name in ("fetch", "FetchError"):
        from emaki.runtime import fetch
        return getattr(fetch, name)
    if name.startswith("_"):
        raise AttributeError(name)
    from emaki.compat.absent import find
    from emaki.compat import functions
    if name in functions.__all__:
        return getattr(functions, name)
    return find(name) or _inner_attribute(exports, "", name)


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


def stock_names(exports: Any) -> dict[str, Any]:
    """`exports` is the module `renpy`."""
    sys.meta_path.insert(0, _InnerImporter(exports))
    vars(exports)["__getattr__"] = lambda name: vars(exports).setdefault(name, _late_export(exports, name))
    # Games take this for the mixer's insides.
    vars(sys.modules["_emaki.audio"])["__getattr__"] = lambda name: _inner_attribute(exports, "audio.audio", name)
    # Not in the store, where a game may well have a `cast` or a `final` of its own.
    vars(builtins).update(lazy.classes("typing", "Any Callable Literal Self cast final overload"),
                          override=lambda method: method)
    paths = dict(achievement="emaki.interface.achievement", anim="emaki.compat.anim", layout="emaki.compat.layout",
                 theme="emaki.compat.theme", iap="emaki.compat.services:iap",
                 updater="emaki.compat.services:updater", director="emaki.compat.services:director")
    names = {name: lazy.namespace(name, path) for name, path in paths.items()}
    vars(names["layout"]).update(usual_messages())
    return {**names, **_aliases(),
            **lazy.classes("emaki.graphics.older_moves", "MoveFactory MoveIn MoveOut OldMoveTransition ZoomInOut"),
            **lazy.classes("emaki.compat.store_functions", """hyperlink_function hyperlink_sensitive hyperlink_styler
                nvl_clear_next toggle_skipping _intra_jumps _invoke_game_menu _screenshot _strftime"""),
            **lazy.classes("emaki.interface.gallery", "Gallery"),
            **lazy.classes("emaki.interface.music_room", "MusicRoom"),
            **lazy.classes("emaki.persistence.jsondb", "JSONDB"), **lazy.classes("emaki.compat.theme", "RoundRect"),
            **lazy.classes("emaki.compat.motions", "Alpha FactorZoom Motion Revolve RotoZoom SizeZoom Zoom"),
            **lazy.classes("emaki.compat.services", "DownloadSync EditFile ExecJS GLTFModel Live2D UploadSync"),
            **lazy.classes("emaki.graphics.layer_displayables", "AlphaBlend Layer"),
            **lazy.classes("collections", "defaultdict")}
