"""The state of the mouse."""

import _emaki
from emaki import renpy


def get_pos() -> tuple[int, int]:
    x, y = renpy.get_mouse_pos()
    return int(x), int(y)


def get_pressed() -> tuple[bool, ...]:
    """The left, middle and right buttons."""
    return tuple(_emaki.mouse_buttons())
