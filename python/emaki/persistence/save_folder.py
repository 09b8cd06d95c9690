"""Which folder is the game's, so that two games never share one by accident."""

from __future__ import annotations

import os

import _emaki
from emaki import platform
from emaki.core.config import config
from emaki.core.state import namespaces
from emaki.persistence import disk
from emaki.persistence.state import storage

_SETTINGS = ("save_directory", "name")
# Its lines are the game's own folder, whether other games may have data here, and the labels of a game with no name.
_OWNER = "owner"
_SHARED = "shared"
_folders = storage.folders


def foresee(source: str) -> None:
    """Reads `config.name = "..."` and its like out of a block of init code, since persistent data comes before that."""
    import ast
    try:
        statements = ast.parse(source).body
    except (SyntaxError, ValueError):
        return  # Then the name counts from when it is set.
    foreseeable = 0
    for statement in (each for each in statements if isinstance(each, ast.Assign)):
        value = statement.value
        if isinstance(value, ast.Call) and ast.unparse(value.func) == "_" and len(value.args) == 1:
            value = value.args[0]
        for setting in _SETTINGS:
            if f"config.{setting}" in map(ast.unparse, statement.targets):
                _folders.foreseen.pop(setting, None)
                if isinstance(value, ast.Constant) and isinstance(value.value, str):
                    _folders.foreseen[setting] = value.value
                    foreseeable += 1
    _folders.is_computed |= foreseeable < sum(
        isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store) and each.attr in _SETTINGS
        and ast.unparse(each.value).endswith("config") for statement in statements for each in ast.walk(statement))


def _path(name: str, *more: str) -> str:
    return os.path.join(disk.games_folder(), name, *more)


def _read_owner(name: str) -> list[str] | None:
    try:
        with open(_path(name, _OWNER), encoding="utf-8", errors="surrogateescape") as file:
            lines = file.read().split("\n")
    except OSError:
        return None
    return lines if len(lines) >= 2 else None


def _labels() -> list[str]:
    return sorted(label for label in _emaki.labels() if not label.startswith("_"))


def _given_name() -> str:
    foreseen = {} if namespaces.after_init else _folders.foreseen
    return next((str(name) for each in _SETTINGS if (name := foreseen.get(each) or getattr(config, each))), "")


def _unnamed() -> str:
    return disk.file_name(_folders.unnamed_game or os.path.basename(config.basedir))


def _has_come_from(owner: list[str]) -> bool:
    """A game may have been moved, or unpacked again in a new version."""
    is_still_there = not _folders.unnamed_game and os.path.isdir(owner[0])
    return not is_still_there and 2 * len(set(owner[2:]) & set(_labels())) > len(owner[2:])


def _all_folders() -> list[str]:
    try:
        return os.listdir(disk.games_folder())
    except OSError:
        return []


def _folder_of_unnamed() -> str:
    """The numbers may have gaps, where the player has deleted another game's folder."""
    name = first = _unnamed()
    suffixes = {suffix for each in _all_folders() if (suffix := each.rpartition("-")[2]).isdecimal()}
    namesakes = [first, *(f"{first}-{suffix}" for suffix in sorted(suffixes))]
    owners = {each: owner for each in namesakes if (owner := _read_owner(each))}
    own = [each for each, owner in owners.items() if owner[0] == config.basedir]
    if found := own or [each for each, owner in owners.items() if _has_come_from(owner)]:
        return found[0]
    number = 1
    while name in owners:
        number += 1
        name = f"{first}-{number}"
    return name


def _last_folder() -> str:
    """The one that this copy of the game has last kept persistent data in."""
    own = [name for name in _all_folders() if (_read_owner(name) or [""])[0] == config.basedir
           and os.path.exists(_path(name, "persistent"))]
    return max(own, key=lambda name: os.path.getmtime(_path(name, "persistent")), default="")


def choose() -> None:
    """Before init, whenever init code sets the name, and after it. It writes nothing."""
    is_first = not _folders.first
    if is_first:
        _folders.chosen = config.savedir and os.path.join(config.basedir, config.savedir)
        _folders.first = disk.file_name(str(config.save_directory or config.name or "")) or _unnamed()
    if is_first and _folders.is_computed:
        _folders.expected = _last_folder()
    # Init code may use persistent data before it has computed the name, which is most likely the same as last time.
    if _folders.expected and not namespaces.after_init and (is_first or not config.save_directory):
        _folders.game = _folders.expected
    elif name := _given_name():
        _folders.game = disk.file_name(name)
    else:
        _folders.game = _unnamed() if _folders.root else _folder_of_unnamed()
    config.savedir = disk.game_data()


def _inherited() -> str | None:
    """The folder in which the game's data has been until now, if that is another."""
    if _folders.root or _folders.chosen or _folders.game == _folders.first or _read_owner(_folders.game):
        return None
    owner = _read_owner(_folders.first)
    is_ours = owner is None or owner[0] == config.basedir or owner[1] == _SHARED
    return _path(_folders.first) if is_ours and os.path.isdir(_path(_folders.first)) else None


def persistent_file() -> str:
    own, old = os.path.join(disk.game_data(), "persistent"), _inherited()
    return os.path.join(old, "persistent") if old and not os.path.exists(own) else own


def _copy_missing(folder: str) -> None:
    """The old folder stays as it is, since another game may have been using it too."""
    for above, _, names in os.walk(folder):
        for name in (name for name in names if name != _OWNER and not name.endswith((".lock", ".part"))):
            source = os.path.join(above, name)
            target = os.path.join(disk.game_data(), os.path.relpath(source, folder))
            if not os.path.exists(target):
                with open(source, "rb") as file:
                    disk.write(target, file.read())
                platform.set_file_time(target, os.stat(source).st_mtime_ns)


def settle() -> None:
    """After init. Takes over the game's earlier data, and marks the folder as its own."""
    _folders.is_settled = True
    if _folders.root or _folders.chosen or not (config.save or config.save_persistent):
        return
    owner = _read_owner(_folders.game)
    was_in_use = owner[1] == _SHARED if owner else os.path.exists(_path(_folders.game, "persistent"))
    lines = [config.basedir, _SHARED * was_in_use, *(() if _given_name() else _labels())]
    try:
        if old := _inherited():
            _copy_missing(old)
        if lines != owner:
            disk.write(_path(_folders.game, _OWNER), "\n".join(lines).encode(errors="surrogateescape"), durable=False)
    except OSError as error:
        _emaki.warn(f"the folder for saves cannot be prepared: {error.strerror}")


def is_settled() -> bool:
    return _folders.is_settled
