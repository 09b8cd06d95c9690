"""Which folder is the game's, so that two games never share one by accident."""

from __future__ import annotations

import os

import _emaki
from emaki import stores
from emaki.config import config
from emaki.state import disk

_SETTINGS = ("save_directory", "name")
# Its lines are the game's own folder, whether other games may have data here, and the labels of a game with no name.
_OWNER = "owner"
_SHARED = "shared"


class _Names:
    foreseen: dict[str, str] = {}  # What init code is going to set.
    is_computed = False  # Whether init code may name the game in a way that cannot be foreseen.
    expected = ""
    first = ""  # The folder by what is known before init, which is where format 1 kept the game's data.
    is_settled = False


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
                _Names.foreseen.pop(setting, None)
                if isinstance(value, ast.Constant) and isinstance(value.value, str):
                    _Names.foreseen[setting] = value.value
                    foreseeable += 1
    _Names.is_computed |= foreseeable < sum(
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
    foreseen = {} if stores.after_init else _Names.foreseen
    return next((str(name) for each in _SETTINGS if (name := foreseen.get(each) or getattr(config, each))), "")


def _unnamed() -> str:
    return disk.file_name(disk.Disk.unnamed_game or os.path.basename(config.basedir))


def _has_come_from(owner: list[str]) -> bool:
    """A game may have been moved, or unpacked again in a new version."""
    is_still_there = not disk.Disk.unnamed_game and os.path.isdir(owner[0])
    return not is_still_there and 2 * len(set(owner[2:]) & set(_labels())) > len(owner[2:])


def _folder_of_unnamed() -> str:
    owners: dict[str, list[str]] = {}
    name = _unnamed()
    while (owner := _read_owner(name)) is not None:
        if owner[0] == config.basedir:
            return name
        owners[name] = owner
        name = f"{_unnamed()}-{len(owners) + 1}"
    return next((each for each, owner in owners.items() if _has_come_from(owner)), name)


def _last_folder() -> str:
    """The one that this copy of the game has last kept persistent data in."""
    try:
        own = [name for name in os.listdir(_path("")) if (_read_owner(name) or [""])[0] == config.basedir
               and os.path.exists(_path(name, "persistent"))]
        return max(own, key=lambda name: os.path.getmtime(_path(name, "persistent")), default="")
    except OSError:
        return ""


def choose() -> None:
    """Before init, whenever init code sets the name, and after it. It writes nothing."""
    is_first = not _Names.first
    if is_first:
        disk.Disk.chosen = config.savedir and os.path.join(config.basedir, config.savedir)
        _Names.first = disk.file_name(str(config.save_directory or config.name or "")) or _unnamed()
    if is_first and _Names.is_computed:
        _Names.expected = _last_folder()
    # Init code may use persistent data before it has computed the name, which is most likely the same as last time.
    if _Names.expected and not stores.after_init and (is_first or not config.save_directory):
        disk.Disk.game = _Names.expected
    elif name := _given_name():
        disk.Disk.game = disk.file_name(name)
    else:
        disk.Disk.game = _unnamed() if disk.Disk.root else _folder_of_unnamed()
    config.savedir = disk.game_data()


def _inherited() -> str | None:
    """The folder in which the game's data has been until now, if that is another."""
    if disk.Disk.root or disk.Disk.chosen or disk.Disk.game == _Names.first or _read_owner(disk.Disk.game):
        return None
    owner = _read_owner(_Names.first)
    is_ours = owner is None or owner[0] == config.basedir or owner[1] == _SHARED
    return _path(_Names.first) if is_ours and os.path.isdir(_path(_Names.first)) else None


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
                disk.if_supported(lambda: os.utime(target, ns=(os.stat(source).st_mtime_ns,) * 2))


def settle() -> None:
    """After init. Takes over the game's earlier data, and marks the folder as its own."""
    _Names.is_settled = True
    if disk.Disk.root or disk.Disk.chosen or not (config.save or config.save_persistent):
        return
    owner = _read_owner(disk.Disk.game)
    was_in_use = owner[1] == _SHARED if owner else os.path.exists(_path(disk.Disk.game, "persistent"))
    lines = [config.basedir, _SHARED * was_in_use, *(() if _given_name() else _labels())]
    try:
        if old := _inherited():
            _copy_missing(old)
        if lines != owner:
            disk.write(_path(disk.Disk.game, _OWNER), "\n".join(lines).encode(errors="surrogateescape"), durable=False)
    except OSError as error:
        _emaki.warn(f"the folder for saves cannot be prepared: {error.strerror}")


def is_settled() -> bool:
    return _Names.is_settled
