"""Where a player's files are, and writing them so that a crash leaves the old or the new."""

from __future__ import annotations

import os
from _thread import get_ident

from emaki import platform
from emaki.core import threads
from emaki.core.config import config
from emaki.persistence.state import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

_PART = ".part"
_ABANDONED_AFTER_SECONDS = 3600


def file_name(name: str) -> str:
    """One part of a path, whatever `name` holds."""
    quoted = "".join(f"%{ord(char):02X}" if char < " " or char in '%/\\:*?"<>|' else char for char in name)
    return platform.usable_name("%2E" + quoted[1:] if quoted.startswith(".") else quoted)


def user_data() -> str:
    return storage.folders.root or platform.user_data_folder()


def games_folder() -> str:
    return os.path.join(user_data(), "games")


def _game_name() -> str:
    return storage.folders.game or file_name(os.path.basename(config.basedir))


def game_data() -> str:
    return storage.folders.root or storage.folders.chosen or os.path.join(games_folder(), _game_name())


def game_cache() -> str:
    if storage.folders.root:
        return os.path.join(storage.folders.root, "cache")
    return os.path.join(platform.user_cache_folder(), _game_name())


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


def write(path: str, data: bytes, make_room: Callable[[], None] | None = None, durable: bool = True,
          seconds: float | None = None) -> None:
    """`make_room` runs when the data is safe, just before it takes its name. `seconds` is its time. Raises OSError."""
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
                platform.stamp_file(file.fileno(), time.time_ns())
            if durable:
                platform.sync_file(file.fileno())
        if seconds is not None:
            platform.set_file_time(part, int(seconds * 1e9))
        if make_room is not None:
            make_room()
        platform.replace_file(part, path)
    finally:
        if os.path.exists(part):
            os.unlink(part)
    if durable:
        platform.sync_folder(folder)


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
    settle()
    storage.worker = threads.start(work)


def is_busy() -> bool:
    return storage.worker is not None and storage.worker.is_alive()


def settle() -> None:
    worker, storage.worker = storage.worker, None
    if worker is not None:
        worker.join()
