"""A file of named entries that several running games may write. docs/save_format.md describes it."""

from __future__ import annotations

import os
import zlib

from emaki import platform
from emaki.persistence import disk

_MAGIC = b"Emaki persistent data\n"
FORMAT = 2
_BACKUP = ".before"
_LARGEST = 256 << 20


class TooNew(Exception):
    pass


def _number(value: int) -> bytes:
    return value.to_bytes(4, "little")


def _check_size(size: int) -> None:
    if size > _LARGEST:
        raise OSError(0, f"persistent data may be {_LARGEST >> 20} MB at most")


def _encode(entries: dict[str, bytes]) -> bytes:
    _check_size(len(_MAGIC) + 8 + sum(8 + len(name.encode()) + len(data) for name, data in entries.items()))
    body = b"".join(_number(len(part)) + part for name, data in entries.items() for part in (name.encode(), data))
    return _MAGIC + _number(FORMAT) + _number(zlib.crc32(body)) + body


def _decode(data: bytes) -> dict[str, bytes] | None:
    """None if it is damaged."""
    at = len(_MAGIC) + 8
    if not data.startswith(_MAGIC) or data[at - 4:at] != _number(zlib.crc32(data[at:])):
        return None
    if int.from_bytes(data[at - 8:at - 4], "little") > FORMAT:
        raise TooNew
    parts = []
    while at < len(data):
        length = int.from_bytes(data[at:at + 4], "little")
        parts.append(data[at + 4:at + 4 + length])
        at += 4 + length
    return {name.decode(errors="replace"): value for name, value in zip(parts[::2], parts[1::2])}


class SharedFile:
    def __init__(self, path: str) -> None:
        self.path = path
        self._lock: platform.FileLock | None = None
        self.is_damaged = False

    def read(self) -> dict[str, bytes] | None:
        """Falls back to the copy before. None if there is neither. Raises TooNew, and OSError."""
        self.is_damaged = False
        for path in (self.path, self.path + _BACKUP):
            try:
                with open(path, "rb") as file:
                    _check_size(os.fstat(file.fileno()).st_size)
                    entries = _decode(file.read())
            except (FileNotFoundError, NotADirectoryError):
                continue
            if entries is not None:
                return entries
            self.is_damaged |= path == self.path
        return None

    def lock(self) -> None:
        """Keeps other games out from before a `read` until the `write` after it."""
        os.makedirs(os.path.dirname(self.path), exist_ok=True)
        self._lock = platform.FileLock(self.path + ".lock")

    def is_locked(self) -> bool:
        return self._lock is not None

    def unlock(self) -> None:
        if self._lock is not None:
            self._lock.release()
            self._lock = None

    def write(self, entries: dict[str, bytes]) -> None:
        disk.write(self.path, _encode(entries), self._set_aside)

    def _set_aside(self) -> None:
        if os.path.exists(self.path):
            platform.replace_file(self.path, self.path + ".damaged" if self.is_damaged else self.path + _BACKUP)
