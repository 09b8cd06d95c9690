"""Finding and opening a game's files."""

from __future__ import annotations

import os

import _emaki
from emaki.core.config import config
from emaki.core.errors import GameError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _folder(directory: str | None) -> str:
    """Before Ren'Py 8.1, any file was looked for among the pictures."""
    if directory or config.script_version is None:
        return directory or ""
    from emaki.core.script_version import is_before
    return "images" if is_before(config.script_version, (8, 1)) else ""


def read_script_version() -> None:
    """Ren'Py leaves this file in the games that it builds."""
    if loadable("script_version.txt"):
        import ast
        with open_file("script_version.txt", "utf-8-sig") as file:
            try:
                config.script_version = ast.literal_eval(file.read().strip())
            except (SyntaxError, TypeError, ValueError):
                raise GameError("script_version.txt:1: this should be a version, such as (8, 1, 3)") from None


def loadable(filename: str, directory: str | None = None, tl: bool = True) -> bool:
    return _emaki.find_file(filename, _folder(directory)) is not None or bool(
        config.loadable_callback and config.loadable_callback(filename))


def open_file(fn: str, encoding: Any = None, directory: str | None = None) -> Any:
    if config.file_open_callback and (supplied := config.file_open_callback(fn)) is not None:
        return supplied
    path = _emaki.find_file(fn, directory or "images")
    if path is None:
        raise FileNotFoundError(f"the game has no file {fn!r}")
    encoding = config.open_file_encoding if encoding is None else encoding
    if (archived := _emaki.read_archived(fn, directory or "images")) is not None:
        import io
        return io.TextIOWrapper(io.BytesIO(archived), encoding) if encoding else io.BytesIO(archived)
    return open(path, encoding=encoding) if encoding else open(path, "rb")


file = open_file


def list_files(common: bool = False) -> list[str]:
    return list(_emaki.list_files())


def exists(filename: str) -> bool:
    path = _emaki.find_file(filename, "")
    return path is not None and os.path.isfile(path)


def notl_file(fn: str) -> Any:
    """The file itself, and never a language's version of it."""
    path = os.path.join(config.gamedir, fn)
    return open(path, "rb") if os.path.isfile(path) else open_file(fn, False)


def without_prefix(name: str) -> str:
    """A sound's name without `<from 5>` or the like."""
    return name.partition(">")[2].lstrip() if name.startswith("<") else str(name)
