"""Defining, showing and predicting images."""

from __future__ import annotations

import _emaki
from emaki import im
from emaki.config import config
from emaki.dialogue import dialogue_window
from emaki.im import size
from emaki.language.announcing import layer_cleared
from emaki.stores import store
from emaki.units import whole_if_so

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["can_show", "get_attributes", "get_image_bounds", "get_registered_image", "get_showing_tags", "has_image",
           "hide", "image", "image_size", "list_images", "scene", "show", "showing", "start_predict",
           "start_predict_screen", "stop_predict", "stop_predict_screen"]

_pinned: dict[str, list[str]] = {}


def _words(name: Any) -> list[str]:
    return name.split() if isinstance(name, str) else list(name)


def _layer(layer: str | None, tag: str) -> str:
    return layer or _emaki.layer_of(tag)


def image(name: Any, d: Any) -> None:
    if not (isinstance(d, (str, tuple, list)) or hasattr(type(d), "_describe") or hasattr(type(d), "_compose")):
        raise TypeError(f"the image {' '.join(_words(name))!r} must be a displayable, not {d!r}")
    _emaki.define_image(_words(name), d)


def get_registered_image(name: Any) -> Any:
    return _emaki.find_image(" ".join(_words(name)))


def has_image(name: Any, exact: bool = False) -> bool:
    words = _words(name)
    shortest = len(words) if exact else 1
    return any(get_registered_image(words[:length]) is not None for length in range(shortest, len(words) + 1))


def list_images() -> list[str]:
    return _emaki.image_names()


def can_show(name: Any, layer: str | None = None, tag: str | None = None) -> tuple[str, ...] | None:
    chosen = _emaki.choose_image(_words(name), tag or "", layer or "")
    return None if chosen is None else tuple(chosen)


def show(name: Any, at_list: Any = (), layer: str | None = None, what: Any = None, zorder: float | None = None,
         tag: str | None = None, behind: Any = (), atl: Any = None, transient: bool = False,
         munge_name: bool = True) -> None:
    transforms = [*(at_list if isinstance(at_list, (list, tuple)) else [at_list]), *([atl] if atl else [])]
    if transient:
        dialogue_window.after_interaction.append(lambda: hide(tag or name, layer))
    _emaki.show(_words(name), what, transforms, tag or "", layer or "", zorder, list(behind))


def hide(name: Any, layer: str | None = None) -> None:
    _emaki.hide(_words(name)[0], layer or "")


def scene(layer: str = "master") -> None:
    _emaki.clear_layer(layer)
    layer_cleared(layer)
    _emaki.restart()


def replaced_staging(verb: str) -> Any:
    """The game's own function for the `show`, `hide` or `scene` statement, or None."""
    function = getattr(config, verb)
    return None if function is globals()[verb] else function


def show_through(function: Any, name: Any, at_list: Any, layer: str, what: Any, zorder: float | None, tag: str | None,
                 behind: Any) -> None:
    function(tuple(name), at_list=list(at_list), layer=layer, what=what, zorder=zorder and whole_if_so(zorder),
             tag=tag, behind=list(behind))


def missing_picture(name: str) -> str | None:
    """What `config.missing_image_callback` shows in place of a file."""
    other = config.missing_image_callback and not im.is_op_string(name) and config.missing_image_callback(name)
    return str.__str__(other) if isinstance(other, str) else None


def get_showing_tags(layer: str = "master", sort: bool = False) -> Any:
    tags = [tag for tag, _, _ in _emaki.shown(layer)]
    return tags if sort else set(tags)


def _shown_attributes(tag: str, layer: str | None) -> Any:
    return next((tuple(name[1:]) for shown, name, _ in _emaki.shown(_layer(layer, tag)) if shown == tag), None)


def get_attributes(tag: str, layer: str | None = None, if_hidden: Any = None) -> Any:
    """A speaker who is not on stage may have some too, for its side image."""
    shown = _shown_attributes(tag, layer)
    return store._tag_attributes.get(tag, if_hidden) if shown is None else shown


def showing(name: Any, layer: str | None = None) -> bool:
    tag, *wanted = _words(name)
    attributes = _shown_attributes(tag, layer)
    return attributes is not None and set(wanted) <= set(attributes)


def get_image_bounds(tag: str, width: int | None = None, height: int | None = None, layer: str | None = None) -> Any:
    node = _emaki.shown_node(_layer(layer, tag), _words(tag)[0])
    if node is None:
        return None
    _, w, h, x, y = _emaki.measure(node, width or config.screen_width, height or config.screen_height)
    return x, y, w, h


def image_size(im: Any) -> tuple[int, int]:
    """Of a file or an op string, from the files' headers alone."""
    return size(im)


def _matching(pattern: Any) -> list[Any]:
    if not isinstance(pattern, str) or "*" not in pattern or im.is_op_string(pattern):
        return [pattern]
    from fnmatch import fnmatchcase
    names = _emaki.list_files() if "." in pattern else _emaki.image_names()
    return [name for name in names if fnmatchcase(name, pattern) or fnmatchcase(name, "images/" + pattern)]


def _pin(owner: str, keys: list[str]) -> None:
    if owner not in _pinned:
        _pinned[owner] = keys
        for key in keys:
            _emaki.pin(key)


def _unpin(owner: str) -> None:
    for key in _pinned.pop(owner, ()):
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
