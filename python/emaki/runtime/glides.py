"""Moves that the engine makes for the player over some time: of a scroll position, or of the mouse."""

from __future__ import annotations

import _emaki
from emaki.graphics.base import Stock
from emaki.runtime.screens import hide_screen, show_above_all
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_STEP_SECONDS = 1 / 60


def start(setter: Any, first: Any, last: Any, seconds: float) -> None:
    runtime.glides[setter] = (first, last, _emaki.now(), seconds)
    show_above_all("_glides", Stock("timer", seconds=_STEP_SECONDS, repeat=True, action=_step))


def _step(finish: bool = False) -> None:
    for setter, (first, last, began, seconds) in list(runtime.glides.items()):
        share = 1.0 if finish else min((_emaki.now() - began) / seconds, 1.0)
        if share == 1:
            del runtime.glides[setter]
        eased = _emaki.warp("ease", share)
        setter(*(last if share == 1 else (start + (end - start) * eased for start, end in zip(first, last))))
    if not runtime.glides:
        hide_screen("_glides")


def finish_all() -> None:
    if runtime.glides:
        _step(finish=True)
