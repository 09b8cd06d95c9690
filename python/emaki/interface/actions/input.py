"""Actions that stand in for the player's hand."""

from __future__ import annotations

from emaki.core.action import StockAction
from emaki.core.preferences import preferences
from emaki.interface.controls.adjustment import adjustment_of
from emaki.runtime import glides
from emaki.runtime.events import queue_event
from emaki.runtime.focus import set_mouse_pos

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class QueueEvent(StockAction):
    """Sends an event of `config.keymap`, by its name."""

    def __init__(self, event: Any, up: bool = False) -> None:
        self.event = event
        self.up = up

    def __call__(self) -> None:
        queue_event(self.event, up=self.up)


class Scroll(StockAction):
    """Moves a bar or a viewport of this screen by "step", "page" or a number."""

    _ADJUSTMENTS = {"": "adjustment", "horizontal": "xadjustment", "vertical": "yadjustment"}

    def __init__(self, id: str, direction: str, amount: Any = "step", delay: float = 0.0) -> None:
        axis, _, way = direction.rpartition(" ")
        if axis not in self._ADJUSTMENTS or way not in ("increase", "decrease"):
            raise ValueError(f"Scroll goes in a direction such as 'increase' or 'vertical decrease', not {direction!r}")
        self.id = id
        self.field = self._ADJUSTMENTS[axis]
        self.sign = 1 if way == "increase" else -1
        self.amount = amount
        self.delay = delay

    def __call__(self) -> Any:
        adjustment = adjustment_of(self.id, self.field)
        amount = getattr(adjustment, self.amount) if self.amount in ("step", "page") else self.amount
        target = adjustment.value + self.sign * amount
        if not self.delay:
            return adjustment.change(target)
        return glides.start(adjustment.change, [adjustment.value], [target], self.delay)


class MouseMove(StockAction):
    """Moves the mouse pointer, unless the player has turned that off."""

    def __init__(self, x: float, y: float, duration: float = 0) -> None:
        self.x = x
        self.y = y
        self.duration = duration

    def __call__(self) -> None:
        if preferences.mouse_move:
            set_mouse_pos(self.x, self.y, self.duration)
