"""Files are in memory, and the page keeps those that change in the browser's storage."""

from __future__ import annotations

import errno
import os

from emaki.platform.web.page import ask


def stamp_file(descriptor: int, nanoseconds: int) -> None:
    """Its time is as fine as it can be."""


def set_file_time(path: str, nanoseconds: int) -> None:
    os.utime(path, ns=(nanoseconds, nanoseconds))


def sync_file(descriptor: int) -> None:
    """`sync_folder` stores its bytes and its name at once."""


def sync_folder(folder: str) -> None:
    """If it raises OSError, all files are as they were after the last call."""
    if reason := ask("commit"):
        raise OSError(errno.EIO, reason)


def replace_file(source: str, target: str) -> None:
    os.replace(source, target)


def usable_name(name: str) -> str:
    """No name is reserved."""
    return name


def make_private(path: str) -> None:
    """A browser has no other users."""


class FileLock:
    """Making one waits until no other tab holds the same path."""

    def __init__(self, path: str) -> None:
        self._path = path.removesuffix(".lock")
        ask("lock", self._path)

    def release(self) -> None:
        ask("unlock", self._path)
