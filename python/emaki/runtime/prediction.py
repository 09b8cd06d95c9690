"""Loading pictures ahead, and letting them go."""

from __future__ import annotations

import _emaki
from emaki.core.notice import warn
from emaki.graphics import im
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _matching(pattern: Any) -> list[Any]:
    if not isinstance(pattern, str) or "*" not in pattern or im.is_op_string(pattern):
        return [pattern]
    from fnmatch import fnmatchcase
    names = _emaki.list_files() if "." in pattern else _emaki.image_names()
    return [name for name in names if fnmatchcase(name, pattern) or fnmatchcase(name, "images/" + pattern)]


def _pin(owner: str, keys: list[str]) -> None:
    if owner not in runtime.pinned:
        runtime.pinned[owner] = [_emaki.pin(key) for key in keys]


def _unpin(owner: str) -> None:
    for key in runtime.pinned.pop(owner, ()):
        _emaki.unpin(key)


def _keys(patterns: Any) -> list[str]:
    return [key for pattern in patterns for d in _matching(pattern) for key in _emaki.pictures_of(d)]


def start_predict(*args: Any) -> None:
    """Loads pictures in the background and keeps them, until `stop_predict`. A name may have a * in it."""
    for key in _keys(args):
        _pin(key, [key])


def stop_predict(*args: Any) -> None:
    for key in _keys(args):
        _unpin(key)


def start_predict_screen(_screen_name: str, *args: Any, **kwargs: Any) -> None:
    """The same for the pictures that a screen names by constants."""
    _pin(f"screen {_screen_name}", _emaki.pictures_of_screen(_screen_name))


def stop_predict_screen(name: str) -> None:
    _unpin(f"screen {name}")


def is_done() -> bool:
    """Whether all that the game has asked to have predicted is loaded."""
    return not any(_emaki.is_loading(key) for keys in runtime.pinned.values() for key in keys)


def flush_cache_file(fn: str) -> None:
    _emaki.forget_picture(fn)


def free_memory() -> None:
    import gc
    gc.collect()


def get_image_load_log(age: float | None = None) -> Any:
    warn("renpy.get_image_load_log is empty: emaki.stats() counts the pictures that are loaded")
    return iter(())
