"""Durable writes and locks. Each function raises OSError."""

from __future__ import annotations

import os
import time

# Access denied, a sharing violation, a lock violation and a mapped file: what scanners and indexers cause.
_HELD_BY_ANOTHER = (5, 32, 33, 1224)
_PATIENCE_SECONDS = 5
_DEVICES = frozenset(["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$",
                      *(port + digit for port in ("COM", "LPT") for digit in "0123456789¹²³")])


def stamp_file(descriptor: int, nanoseconds: int) -> None:
    import ctypes
    import msvcrt
    ticks_before_1970 = 116_444_736_000_000_000
    written = ctypes.c_uint64(nanoseconds // 100 + ticks_before_1970)
    # Through the writer's own handle, or closing that would set the time again.
    if not ctypes.windll.kernel32.SetFileTime(ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), None, None,
                                              ctypes.byref(written)):
        raise ctypes.WinError()


def set_file_time(path: str, nanoseconds: int) -> None:
    os.utime(path, ns=(nanoseconds, nanoseconds))


def sync_file(descriptor: int) -> None:
    os.fsync(descriptor)


def sync_folder(folder: str) -> None:
    """Windows has no such call: NTFS keeps a journal of names."""


def replace_file(source: str, target: str) -> None:
    """In one step, so that `target` is never missing or partly written. Waits while another program holds either."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return os.replace(source, target)
        except OSError as error:
            if error.winerror not in _HELD_BY_ANOTHER or os.path.isdir(target) or time.monotonic() > deadline:
                raise
        time.sleep(0.02)


def usable_name(name: str) -> str:
    """Percent-encodes a letter of a device's name, and a last dot or space, which Windows would drop."""
    if name.partition(".")[0].rstrip(" ").upper() in _DEVICES:
        name = f"%{ord(name[0]):02X}{name[1:]}"
    return f"{name[:-1]}%{ord(name[-1]):02X}" if name.endswith((".", " ")) else name


def make_private(path: str) -> None:
    """The user's own folders are private already."""


class FileLock:
    """Making one waits until no other program holds the same path."""

    def __init__(self, path: str) -> None:
        import errno
        import msvcrt
        self._descriptor = os.open(path, os.O_CREAT | os.O_RDWR)
        while True:
            try:
                msvcrt.locking(self._descriptor, msvcrt.LK_NBLCK, 1)
                return
            except OSError as error:
                if error.errno != errno.EACCES:
                    return  # The file system has no locks.
            time.sleep(0.01)

    def release(self) -> None:
        os.close(self._descriptor)
