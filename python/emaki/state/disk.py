"""Where a player's files are, and writing them so that a crash leaves the old or the new."""

from __future__ import annotations

import errno
import os
from _thread import get_ident

from emaki.config import config

TYPE_CHECKING = False
if TYPE_CHECKING:
    import threading
    from typing import Callable

_PART = ".part"
_ABANDONED_AFTER_SECONDS = 3600
# How FAT, FUSE and network file systems say that they do not do something.
_UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EPERM, errno.EACCES, errno.EBADF, errno.ENOLCK)


class Disk:
    root: str | None = None  # Stands for both of the user's folders, in tests.
    game = ""  # The name of the game's folder in those, which save_folder.py chooses.
    unnamed_game = ""  # For a packed game, the folder that it was made from: its own changes with each version.
    chosen: str | None = None  # A folder that the game has named for its saves.
    worker: threading.Thread | None = None


def file_name(name: str) -> str:
    """One part of a path, whatever `name` holds."""
    quoted = "".join(f"%{ord(char):02X}" if char < " " or char in '%/\\:*?"<>|' else char for char in name)
    return "%2E" + quoted[1:] if quoted.startswith(".") else quoted


def _user_folder(variable: str, usual: str) -> str:
    chosen = os.environ.get(variable, "")
    return os.path.join(chosen if os.path.isabs(chosen) else os.path.expanduser(usual), "emaki")


def user_data() -> str:
    return Disk.root or _user_folder("XDG_DATA_HOME", "~/.local/share")


def games_folder() -> str:
    return os.path.join(user_data(), "games")


def _game_name() -> str:
    return Disk.game or file_name(os.path.basename(config.basedir))


def game_data() -> str:
    return Disk.root or Disk.chosen or os.path.join(games_folder(), _game_name())


def game_cache() -> str:
    if Disk.root:
        return os.path.join(Disk.root, "cache")
    return os.path.join(_user_folder("XDG_CACHE_HOME", "~/.cache"), _game_name())


def own_path(folder: str, name: str) -> str:
    """For a file that one of the game's settings names, relative to `folder`. Raises OSError if it lies in neither
    that folder, the game's, nor that of its saves."""
    path = os.path.join(folder, name)
    real = os.path.realpath(path)

    def is_in(above: str) -> bool:
        return real.startswith(os.path.join(os.path.realpath(above), ""))

    if not (is_in(folder) or is_in(config.basedir) or is_in(config.gamedir) or is_in(game_data())):
        raise OSError(0, f"'{name}' lies outside the game's folders")
    return path


def if_supported(step: Callable[[], object]) -> None:
    """For what makes a write safer, but is not the write."""
    try:
        step()
    except OSError as error:
        if error.errno not in _UNSUPPORTED:
            raise


def _sync(folder: str) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def write(path: str, data: bytes, make_room: Callable[[], None] | None = None, durable: bool = True) -> None:
    """`make_room` runs when the data is safe, just before it takes its name. Raises OSError."""
    import time
    from contextlib import suppress
    folder = os.path.dirname(path)
    os.makedirs(folder, exist_ok=True)
    part = f"{path}.{os.getpid()}.{get_ident()}{_PART}"
    try:
        with open(part, "wb") as file:
            file.write(data)
            file.flush()
            # The kernel's own stamps are too coarse to tell which of two saves is newer.
            with suppress(OSError):
                os.utime(file.fileno(), ns=(time.time_ns(),) * 2)
            if durable:
                if_supported(lambda: os.fsync(file.fileno()))
        if make_room is not None:
            make_room()
        os.replace(part, path)
    finally:
        if os.path.exists(part):
            os.unlink(part)
    if durable:
        with suppress(OSError):  # The file has its name, so this is no failure to write it.
            _sync(folder)


def remove_abandoned_parts() -> None:
    """Those of runs that were killed as they wrote."""
    import time
    try:
        for entry in os.scandir(game_data()):
            if entry.name.endswith(_PART) and entry.stat().st_mtime < time.time() - _ABANDONED_AFTER_SECONDS:
                os.unlink(entry.path)
    except OSError:
        return  # They do no harm.


def in_background(work: Callable[[], None]) -> None:
    """For writes that the player has not asked for, and should not wait for. `work` must not touch the game."""
    import threading
    settle()
    Disk.worker = threading.Thread(target=work)
    Disk.worker.start()


def is_busy() -> bool:
    return Disk.worker is not None and Disk.worker.is_alive()


def settle() -> None:
    worker, Disk.worker = Disk.worker, None
    if worker is not None:
        worker.join()
