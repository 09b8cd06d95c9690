"""Placing the present line's bubble with the mouse, for the `emaki_bubble_editor` screen."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.stores import store
from emaki.core.verbatim import Typed
from emaki.dialogue import bubble, bubble_file
from emaki.dialogue.state import conversation
from emaki.runtime.events import get_mouse_pos
from emaki.runtime.screens import get_screen, hide_screen, notify, show_screen
from emaki.tools.state import tooling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SCREEN = "emaki_bubble_editor"


def toggle() -> None:
    tooling.first_bubble_cell = None
    if get_screen(_SCREEN):
        hide_screen(_SCREEN)
    else:
        show_screen(_SCREEN, _unsaved=True)


def line() -> bubble.BubbleLine | None:
    """The line that can be edited: one in a bubble, said by a statement."""
    said = conversation.bubble
    return said if said is not None and said.identifier else None


def own() -> dict[str, Any]:
    """What the file says of the line."""
    said = line()
    return dict(bubble_file.places().get(said.identifier, {})) if said else {}


def _keep(place: dict[str, Any]) -> None:
    if said := line():
        try:
            bubble_file.write(said.identifier, place)
        except OSError as error:
            notify(Typed(f"Cannot write {store.bubble.db_filename}: {error.strerror}"))
        said.move(own())
        _emaki.restart()


def _cell_at_mouse() -> tuple[int, int]:
    x, y = get_mouse_pos()
    columns, rows = store.bubble.cols, store.bubble.rows
    return (min(max(int(x * columns / config.screen_width), 0), columns - 1),
            min(max(int(y * rows / config.screen_height), 0), rows - 1))


def _dragged(first: tuple[int, int]) -> dict[str, Any]:
    (left, right), (top, bottom) = (sorted(ends) for ends in zip(first, _cell_at_mouse()))
    return own() | {"area": bubble.area_of_cells((left, top, right - left + 1, bottom - top + 1))}


def is_dragging() -> bool:
    return tooling.first_bubble_cell is not None


def begin_drag() -> None:
    tooling.first_bubble_cell = _cell_at_mouse()


def follow_drag() -> None:
    if (said := line()) and tooling.first_bubble_cell is not None:
        said.move(_dragged(tooling.first_bubble_cell))


def end_drag() -> None:
    first, tooling.first_bubble_cell = tooling.first_bubble_cell, None
    if first is not None:
        _keep(own() if first == _cell_at_mouse() else _dragged(first))


def next_properties() -> None:
    if (said := line()) and (names := bubble.property_names(said.tag)):
        now = said.place()["properties"]
        _keep(own() | {"properties": names[(names.index(now) + 1) % len(names) if now in names else 0]})


def toggle_clear_retain() -> None:
    place = own()
    _keep(place if place.pop("clear_retain", False) else place | {"clear_retain": True})


def forget() -> None:
    _keep({})
