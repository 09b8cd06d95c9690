"""Finding and opening a game's files."""

from __future__ import annotations

import os

import _emaki
from emaki.core.config import config

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def loadable(filename: str, directory: str | None = None, tl: bool = True) -> bool:
    return _emaki.find_file(filename, directory or "images") is not None or bool(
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
