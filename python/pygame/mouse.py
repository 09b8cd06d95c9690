"""The state of the mouse."""

from typing import Any

import _emaki
from emaki import renpy


def get_pos() -> tuple[int, int]:
    x, y = renpy.get_mouse_pos()
    return int(x), int(y)


def get_pressed() -> tuple[bool, ...]:
    """The left, middle and right buttons."""
    return tuple(_emaki.mouse_buttons())


def set_pos(*pos: Any) -> None:
    renpy.set_mouse_pos(*(pos if len(pos) == 2 else pos[0]))


def set_visible(visible: bool) -> None:
    renpy.store.mouse_visible = bool(visible)
