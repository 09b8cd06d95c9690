"""What the launcher shows of the user's folders."""

from __future__ import annotations

import os
import pathlib
import string
import sys


def inside(folder: str) -> list[tuple[str, str]]:
    """The name and the path of each folder to go to from this one."""
    here = pathlib.Path(folder)
    try:
        paths = [path for path in here.iterdir() if not path.name.startswith(".") and os.path.isdir(path)]
    except OSError:
        paths = []
    found = sorted(((path.name, str(path)) for path in paths), key=lambda pair: pair[0].casefold())
    if here.parent != here:
        return [("..", str(here.parent)), *found]
    drives = [f"{letter}:\\" for letter in string.ascii_uppercase] if sys.platform == "win32" else []
    return [(drive, drive) for drive in drives if os.path.isdir(drive)] + found


def is_game(folder: str) -> bool:
    return any(any(pathlib.Path(folder).glob(pattern)) for pattern in ("*.rpy", "game/**/*.rpy"))


def samples() -> list[str]:
    return sorted(str(path) for path in (pathlib.Path(__file__).resolve().parents[2] / "games").glob("*/"))
