"""Defining and showing images."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.stores import store
from emaki.core.units import whole_if_so
from emaki.graphics import im
from emaki.graphics.dynamic import ConditionSwitch
from emaki.graphics.im.sources import size
from emaki.language.announcing import layer_cleared
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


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
        runtime.after_interaction.append(lambda: hide(tag or name, layer))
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


class ShowingSwitch(ConditionSwitch):
    def __init__(self, *args: Any, layer: str | None = None, **properties: Any) -> None:
        super().__init__(*args, **properties)
        self.layer = layer

    def _holds(self, condition: Any) -> Any:
        return showing(condition, self.layer)
