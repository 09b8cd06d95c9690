"""Says what is under the pointer, and where in the scripts it comes from."""

from __future__ import annotations

import _emaki
from emaki.core import errors
from emaki.graphics import im
from emaki.graphics.base import Displayable
from emaki.graphics.custom import Render
from emaki.runtime.events import get_mouse_pos
from emaki.tools.panels.panel import Tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_STEPS = 40
_INDENT, _DEEPEST = 16, 8
_LONGEST_VALUE = 60
_THUMBNAIL = (120, 75)


def _place(source: tuple[str, int, str] | None) -> str:
    return f"{source[0]}:{source[1]}" if source else ""


def _brief(value: Any) -> str:
    plain = isinstance(value, (int, float, str, tuple, list))
    text = f"{value:g}" if isinstance(value, float) and value % 1 else repr(value) if plain else type(value).__name__
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"


class Part:
    """One displayable on the way from a layer down to the pointer."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.word = "text" if fields["kind"] == "text" else fields["statement"] or fields["kind"]
        self.source = fields["source"]
        self.place = _place(self.source)
        self.code = self.source[2].strip() if self.source else ""
        self.box: list[int] = [round(number) for number in fields["box"]]
        self.measures = "{2} × {3} at {0}, {1}".format(*self.box)
        self.properties = ", ".join(f"{name} {_brief(value)}" for name, value in fields["properties"].items())
        self._style = fields["style"]

    @property
    def styles(self) -> list[tuple[str, str]]:
        """From its own to the root, each with the place of its last `style` statement."""
        chain, name = [], self._style
        while name:
            chain.append((name, _place(_emaki.tools.definition("style", [name]))))
            name = _emaki.style_parent(name)
        return chain


def _thumbnail(key: str, width: int, height: int) -> str:
    """It is made at once, or the log would blame the game for a frame that had to wait."""
    scale = min(_THUMBNAIL[0] / max(width, 1), _THUMBNAIL[1] / max(height, 1), 1)
    thumbnail = im.scale(key, max(round(width * scale), 1), max(round(height * scale), 1))
    _emaki.picture_bytes(thumbnail)
    return thumbnail


def op_tree(key: str) -> list[tuple[int, str, str, str]]:
    """Each step's indent, thumbnail, label and size, from the outside in."""
    steps: list[tuple[int, str, str, str]] = []
    ahead = [(0, key)] if key else []
    while ahead and len(steps) < _MOST_STEPS:
        depth, key = ahead.pop()
        try:
            label, operands = _emaki.tools.op_step(key)
            size = _emaki.image_size(key)
            steps.append((_INDENT * min(depth, _DEEPEST), _thumbnail(key, *size), label, "{} × {}".format(*size)))
        except errors.GameError:
            continue  # Its file has gone since it was drawn.
        ahead += [(depth + 1, operand) for operand in reversed(operands)]
    return steps


class _Pointer(Displayable):
    """Hears the mouse move, which no screen statement does."""

    def render(self, width: float, height: float, st: float, at: float) -> Render:
        return Render(0, 0)

    def event(self, ev: Any, x: float, y: float, st: float) -> None:
        if not tool.pinned and tool.point != get_mouse_pos():
            tool.look()


class Inspector(Tool):
    name = "inspector"
    pointer = _Pointer()

    def __init__(self) -> None:
        super().__init__()
        self.pinned = False
        self.point = (-1, -1)
        self._found: Any = None

    def opened(self) -> None:
        self.pinned, self._found = False, None
        self.look()

    def pin(self) -> None:
        self.pinned = not self.pinned
        self.look(stays=self.pinned)

    def look(self, stays: bool = False) -> None:
        self.point = x, y = get_mouse_pos()
        found = _emaki.tools.survey(x, y, "_tool_inspector")
        # The panel keeps out of the pointer's way, until a click has pinned what it shows.
        on_panel = abs(x / self.zoom - self.side * self.size[0]) < self.width + 20
        if on_panel and x >= 0 and not stays:
            self.side = float(x / self.zoom < self.size[0] / 2)
            _emaki.restart()
        if found != self._found:
            self._describe(found)
            _emaki.restart()

    def _describe(self, found: dict[str, Any]) -> None:
        self._found = found
        self.parts = [Part(fields) for fields in found["parts"]]
        # A statement that makes several displayables is listed once.
        self.parts = [part for part, outer in zip(self.parts, [None, *self.parts])
                      if not (outer and part.source and (part.source, part.word) == (outer.source, outer.word))
                      or part._style]
        self.part = next((part for part in reversed(self.parts) if part.source), self.parts[-1] if self.parts else None)
        self.steps = op_tree(found["picture"])
        self.layer, self.definition = found["layer"], ""
        if found["screen"]:
            self.title = f"screen {found['screen']}"
        elif self.parts:
            name = next((name for tag, name, _ in _emaki.shown(self.layer) if tag == found["tag"]), [found["tag"]])
            self.title, self.definition = "image " + " ".join(name), _place(_emaki.tools.definition("image", name))

    def choose(self, part: Part) -> None:
        self.part = part

    @property
    def outline(self) -> list[int]:
        """The chosen part's box on the sheet."""
        return [round(number / self.zoom) for number in self.part.box] if self.part else []


tool = Inspector()
