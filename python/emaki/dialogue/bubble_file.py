"""`bubble.json`: where speech bubbles go, by the identifiers of their lines."""

from __future__ import annotations

import os

from emaki.core.config import config
from emaki.core.errors import GameError
from emaki.core.files import loadable, open_file
from emaki.core.stores import store
from emaki.dialogue.state import conversation
from emaki.persistence import disk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _path() -> Any:
    return os.path.join(config.gamedir, store.bubble.db_filename)


def places() -> dict[str, Any]:
    """It follows the file, so that an edit by hand shows at the next line."""
    name, path = store.bubble.db_filename, _path()
    version = name, os.path.exists(path) and os.stat(path).st_mtime_ns
    if version != conversation.bubble_file_version:
        conversation.bubble_places = _read(name) if version[1] or loadable(name) else {}
        conversation.bubble_file_version = version
    return conversation.bubble_places


def _read(name: str) -> dict[str, Any]:
    import json
    try:
        with open(_path(), "rb") if os.path.exists(_path()) else open_file(name, False) as file:
            found = json.loads(file.read())
    except json.JSONDecodeError as error:
        raise GameError.at(name, error.lineno, error.msg) from None
    except UnicodeDecodeError:
        raise GameError(f"{name} is not UTF-8") from None
    if not isinstance(found, dict) or not all(map(_is_place, found.values())):
        raise GameError(f'{name} must give each line an object, whose "area" is [x, y, width, height]')
    return found


def _is_place(place: Any) -> bool:
    area = place.get("area", [0] * 4) if isinstance(place, dict) else None
    return isinstance(area, list) and len(area) == 4 and all(isinstance(number, (int, float)) for number in area)


def write(identifier: str, place: dict[str, Any]) -> None:
    """An empty `place` takes the line out of the file."""
    import json
    whole = {line: each for line, each in (places() | {identifier: place}).items() if each}
    disk.write(disk.own_path(config.gamedir, store.bubble.db_filename),
               json.dumps(whole, indent=2, sort_keys=True).encode())
    conversation.bubble_file_version = None
