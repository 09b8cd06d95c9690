"""Captured focus rectangles, and tooltips."""

from __future__ import annotations

from emaki.core.action import StockAction
from emaki.interface.controls.places import Field
from emaki.runtime.events import restart_interaction
from emaki.runtime.focus import capture_focus, clear_capture_focus, get_focus_rect, get_tooltip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class CaptureFocus(StockAction):
    """Keeps the rectangle of what has the focus, under a name."""

    def __init__(self, name: Any = "default") -> None:
        self.name = name

    def __call__(self) -> None:
        capture_focus(self.name)
        restart_interaction()


class ClearFocus(CaptureFocus):
    """Forgets a captured rectangle, or with None all of them."""

    def __call__(self) -> None:
        clear_capture_focus(self.name)
        restart_interaction()


class ToggleFocus(CaptureFocus):
    """Captures a rectangle, or forgets it if there is one."""

    def __call__(self) -> None:
        (CaptureFocus if GetFocusRect(self.name) is None else ClearFocus)(self.name)()


def GetFocusRect(name: str = "default") -> Any:
    """A captured (x, y, width, height), or None."""
    return get_focus_rect(name)


def GetTooltip(screen: str | None = None, last: bool = False) -> Any:
    """The tooltip of what has the focus, or with `last` the latest that there was."""
    return get_tooltip(screen, last)


class _ShowTooltip(StockAction):
    def __init__(self, tooltip: Tooltip, value: Any) -> None:
        self.place = Field(tooltip, "value")
        self.value = value

    def __call__(self) -> None:
        self._show(self.value)

    def unhovered(self) -> None:
        self._show(self.place.owner.default)

    def _show(self, value: Any) -> None:
        if not self.place.holds(value):
            self.place.set(value)
            restart_interaction()


class Tooltip:
    """The older kind of tooltip: `value` follows whichever of its actions is hovered."""

    def __init__(self, default: Any) -> None:
        self.value = self.default = default

    def Action(self, value: Any) -> StockAction:
        return _ShowTooltip(self, value)
