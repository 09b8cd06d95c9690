"""Where a player's files are, and writing them so that a crash leaves the old or the new."""

from __future__ import annotations

import os

from emaki.config import config

TYPE_CHECKING = False
if TYPE_CHECKING:
    import threading
    from typing import Callable, Sequence

_PART = ".part"
_ABANDONED_AFTER_SECONDS = 3600


class Disk:
    root: str | None = None  # Stands for both of the user's folders, in tests.
    game = ""  # The name of the game's folder in those.
    unnamed_game = ""  # For a packed game, the folder that it was made from: its own changes with each version.
    chosen: str | None = None  # A folder that the game has named for its saves.
    worker: threading.Thread | None = None
    busy_paths: Sequence[str] = ()  # The saves that it writes or moves.


def file_name(name: str) -> str:
    """One part of a path, whatever `name` holds."""
    quoted = "".join(f"%{ord(char):02X}" if char < " " or char in '%/\\:*?"<>|' else char for char in name)
    return "%2E" + quoted[1:] if quoted.startswith(".") else quoted


def _user_folder(variable: str, usual: str) -> str:
    chosen = os.environ.get(variable, "")
    return os.path.join(chosen if os.path.isabs(chosen) else os.path.expanduser(usual), "emaki")


def user_data() -> str:
    return Disk.root or _user_folder("XDG_DATA_HOME", "~/.local/share")


def _game_name() -> str:
    if not Disk.game:
        name = config.save_directory or config.name or Disk.unnamed_game or os.path.basename(config.basedir)
        Disk.game = file_name(str(name))
    return Disk.game


def game_data() -> str:
    return Disk.root or Disk.chosen or os.path.join(user_data(), "games", _game_name())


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


def _sync(folder: str) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def write(path: str, data: bytes, make_room: Callable[[], None] | None = None, durable: bool = True) -> None:
    """`make_room` runs when the data is safe, just before it takes its name. Raises OSError."""
    import time
    folder = os.path.dirname(path)
    os.makedirs(folder, exist_ok=True)
    part = f"{path}.{os.getpid()}{_PART}"
    try:
        with open(part, "wb") as file:
            file.write(data)
            file.flush()
            # The kernel's own stamps are too coarse to tell which of two saves is newer.
            os.utime(file.fileno(), ns=(time.time_ns(),) * 2)
            if durable:
                os.fsync(file.fileno())
        if make_room is not None:
            make_room()
        os.replace(part, path)
    finally:
        if os.path.exists(part):
            os.unlink(part)
    if durable:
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


def in_background(work: Callable[[], None], paths: Sequence[str] = ()) -> None:
    """For writes that the player has not asked for, and should not wait for. `work` must not touch the game."""
    import threading
    settle()
    Disk.worker, Disk.busy_paths = threading.Thread(target=work), paths
    Disk.worker.start()


def is_busy() -> bool:
    return Disk.worker is not None and Disk.worker.is_alive()


def settle() -> None:
    worker, Disk.worker = Disk.worker, None
    if worker is not None:
        worker.join()
