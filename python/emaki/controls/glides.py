"""Moves that the engine makes for the player over some time: of a scroll position, or of the mouse."""

from __future__ import annotations

import _emaki
from emaki import renpy
from emaki.display.base import Stock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_STEP_SECONDS = 1 / 60
# By the function that sets the numbers: where they start and end, when they started, and how long they take.
_running: dict[Any, tuple[Any, Any, float, float]] = {}


def start(setter: Any, first: Any, last: Any, seconds: float) -> None:
    _running[setter] = (first, last, _emaki.now(), seconds)
    renpy.show_above_all("_glides", Stock("timer", seconds=_STEP_SECONDS, repeat=True, action=_step))


def _step(finish: bool = False) -> None:
    for setter, (first, last, began, seconds) in list(_running.items()):
        share = 1.0 if finish else min((_emaki.now() - began) / seconds, 1.0)
        if share == 1:
            del _running[setter]
        eased = _emaki.warp("ease", share)
        setter(*(last if share == 1 else (start + (end - start) * eased for start, end in zip(first, last))))
    if not _running:
        renpy.hide_screen("_glides")


def finish_all() -> None:
    if _running:
        _step(finish=True)
