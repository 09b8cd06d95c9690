"""Warnings that name the game's line."""

from __future__ import annotations

import sys

import _emaki

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def game_line() -> str:
    """The innermost line of script that is running, as "file:line"; empty between statements."""
    frame: Any = sys._getframe()
    while frame is not None:
        if place := _emaki.script.place_of(frame.f_code.co_filename, frame.f_lineno):
            return "%s:%d" % place
        frame = frame.f_back
    file, line = _emaki.current_place()
    return f"{file}:{line}" if file else ""


def warn(problem: str) -> None:
    _emaki.warn(": ".join(filter(None, (game_line(), problem))))
