"""The `areapicker` statement, with which the player drags out a rectangle."""

from __future__ import annotations

from emaki.core.errors import IgnoreEvent
from emaki.graphics.base import Displayable
from emaki.graphics.custom import Render, redraw, render
from emaki.graphics.events import map_event
from emaki.language.screen_statements import register_sl_displayable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OWN = ("cols", "rows", "position", "changed", "finished", "persist")


class AreaPicker(Displayable):
    def __init__(self, replaces: AreaPicker | None = None, **properties: Any) -> None:
        self.given = {name: properties.pop(name, None) for name in _OWN}
        super().__init__(**properties)
        self.child: Any = None
        self.size: Any = replaces.size if replaces else (1, 1)
        self.first: tuple[int, ...] | None = replaces.first if replaces else None
        self.area: tuple[int, int, int, int] | None = replaces.area if replaces else None

    def add(self, child: Any) -> None:
        self.child = child

    def render(self, width: float, height: float, st: float, at: float) -> Any:
        self.size = width, height
        drawn = Render(width, height)
        if self.area is not None and self.child is not None:
            drawn.blit(render(self.child, self.area[2], self.area[3], st, at), self.area[:2])
        return drawn

    def _on_grid(self, *point: float) -> tuple[int, ...]:
        cells = [whole / (self.given[name] or whole) for name, whole in zip(("cols", "rows"), self.size)]
        return tuple(int(round(min(max(at, 0), whole) / cell) * cell)
                     for at, whole, cell in zip(point, self.size, cells))

    def _tell(self, name: str, what: Any) -> Any:
        return self.given[name] and self.given[name](what)

    def event(self, ev: Any, x: float, y: float, st: float) -> Any:
        if map_event(ev, "drag_activate") and 0 <= x < self.size[0] and 0 <= y < self.size[1]:
            self.first, self.area = self._on_grid(x, y), None
            self._tell("position", self.first)
        if self.first is None or not hasattr(ev, "pos"):
            return None
        (left, right), (top, bottom) = (sorted(ends) for ends in zip(self.first, self._on_grid(x, y)))
        area = (left, top, right - left, bottom - top)
        if area != self.area:
            self.area = area
            self._tell("changed", area)
        result = None
        if map_event(ev, "drag_deactivate"):
            self.first, self.area = None, area if self.given["persist"] else None
            result = self._tell("finished", area)
        redraw(self, 0)
        if result is None:
            raise IgnoreEvent()
        return result


def register() -> None:
    statement = register_sl_displayable("areapicker", AreaPicker, "default", 1, replaces=True)
    for name in _OWN:
        statement.add_property(name)
