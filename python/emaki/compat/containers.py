"""The base classes of Ren'Py's layouts, which games' own displayables inherit from."""

from __future__ import annotations

from emaki.graphics.base import Displayable, displayable
from emaki.graphics.custom import Render, render

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Container(Displayable):
    """Unless a subclass says otherwise, it draws its children over one another."""

    def __init__(self, *children: Any, **properties: Any) -> None:
        super().__init__(**properties)
        self.children: list[Any] = []
        self.offsets: list[tuple[float, float]] = []
        self.child: Any = None
        for child in children:
            self.add(child)

    def add(self, d: Any) -> None:
        self.child = displayable(d)
        self.children.append(self.child)

    def remove(self, d: Any) -> None:
        self.children = [child for child in self.children if child is not d]
        self.child = self.children[-1] if self.children else None

    def visit(self) -> list[Any]:
        return list(self.children)

    def render(self, width: float, height: float, st: float, at: float) -> Any:
        drawn = Render(width, height)
        self.offsets = [drawn.place(child, render=render(child, width, height, st, at)) for child in self.children]
        return drawn

    def event(self, ev: Any, x: float, y: float, st: float) -> Any:
        results = (child.event(ev, x - left, y - top, st)
                   for child, (left, top) in reversed(list(zip(self.children, self.offsets))))
        return next((result for result in results if result is not None), None)
