"""The state of the mouse."""

from typing import Any

import _emaki
from emaki.core.stores import store
from emaki.runtime.events import get_mouse_pos
from emaki.runtime.focus import set_mouse_pos


def get_pos() -> tuple[int, int]:
    x, y = get_mouse_pos()
    return int(x), int(y)


def get_pressed() -> tuple[bool, ...]:
    """The left, middle and right buttons."""
    return tuple(_emaki.mouse_buttons())


def set_pos(*pos: Any) -> None:
    set_mouse_pos(*(pos if len(pos) == 2 else pos[0]))


def set_visible(visible: bool) -> None:
    store.mouse_visible = bool(visible)
