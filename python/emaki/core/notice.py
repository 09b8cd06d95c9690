"""Warnings that name the game's line."""

from __future__ import annotations

import sys

import _emaki

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any


def game_place() -> tuple[str, int] | None:
    """The innermost line of script that is running; None between statements."""
    frame: Any = sys._getframe()
    while frame is not None:
        if place := _emaki.script.place_of(frame.f_code.co_filename, frame.f_lineno):
            return place
        frame = frame.f_back
    file, line = _emaki.current_place()
    return (file, line) if file else None


def code_place(code: CodeType, game_folder: str) -> tuple[str, int]:
    """Where a function of the game's is written, in a script or in a module."""
    start = code.co_filename, code.co_firstlineno
    file, line = _emaki.script.place_of(*start) or start
    return file.removeprefix(game_folder + "/"), line


def game_line() -> str:
    """The same as "file:line", or empty."""
    place = game_place()
    return "%s:%d" % place if place else ""


def warn(problem: str, code: str = "engine", severity: str = "note") -> None:
    _emaki.warn(problem, code, severity, game_place())
