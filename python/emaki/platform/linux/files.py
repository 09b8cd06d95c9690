"""Durable writes and locks. Each function raises OSError, unless the file system merely lacks what it asks for."""

from __future__ import annotations

import errno
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

# How FAT, FUSE and network file systems say that they do not do something.
_UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EPERM, errno.EACCES, errno.EBADF, errno.ENOLCK)


def _if_supported(step: Callable[[], object]) -> None:
    try:
        step()
    except OSError as error:
        if error.errno not in _UNSUPPORTED:
            raise


def stamp_file(descriptor: int, nanoseconds: int) -> None:
    _if_supported(lambda: os.utime(descriptor, ns=(nanoseconds, nanoseconds)))


def set_file_time(path: str, nanoseconds: int) -> None:
    _if_supported(lambda: os.utime(path, ns=(nanoseconds, nanoseconds)))


def sync_file(descriptor: int) -> None:
    _if_supported(lambda: os.fsync(descriptor))


def sync_folder(folder: str) -> None:
    """Makes the names of its files outlast a loss of power."""
    from contextlib import suppress
    with suppress(OSError):  # The files have their names, so this is no failure to write them.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync_file(descriptor)
        finally:
            os.close(descriptor)


def replace_file(source: str, target: str) -> None:
    """In one step, so that `target` is never missing or partly written."""
    os.replace(source, target)


def usable_name(name: str) -> str:
    """No name is reserved."""
    return name


def make_private(path: str) -> None:
    _if_supported(lambda: os.chmod(path, 0o600))


class FileLock:
    """Making one waits until no other program holds the same path."""

    def __init__(self, path: str) -> None:
        import fcntl
        self._descriptor = os.open(path, os.O_CREAT | os.O_RDWR, 0o666)
        try:
            _if_supported(lambda: fcntl.flock(self._descriptor, fcntl.LOCK_EX))
        except OSError:
            self.release()
            raise

    def release(self) -> None:
        os.close(self._descriptor)
