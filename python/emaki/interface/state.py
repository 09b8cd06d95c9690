"""What the functions of `ui` have begun and not yet shown."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class PendingWidgets:
    def __init__(self) -> None:
        # What takes the next widget, innermost last: a layer's name or a container, and whether one child fills it.
        self.open: list[tuple[Any, bool]] = []
        self.transforms: list[Any] = []
        # What no container holds, with its layer; None for the screen that is running.
        self.made: list[tuple[str | None, Any]] = []


pending = PendingWidgets()
