"""The `achievement` namespace. Achievements are kept in the persistent data, and go to no service."""

from __future__ import annotations

from emaki.core.action import Unavailable
from emaki.core.state import definitions
from emaki.persistence.shared import persistent as shared_persistent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

persistent: Any = shared_persistent.persistent
steam = steamapi = steam_position = None
has_steam = False


class Backend:
    """One that a game puts in `backends` is told of each change, before it is kept."""

    def _ignore(self, *args: Any, **kwargs: Any) -> None:
        return None

    register = grant = clear = clear_all = progress = _ignore


backends = definitions.achievement_backends


def register(name: str, stat_max: int | None = None, **for_steam: Any) -> None:
    for backend in backends:
        backend.register(name, stat_max=stat_max, **for_steam)
    if stat_max is not None:
        definitions.achievement_goals[name] = stat_max


def has(name: str) -> bool:
    return name in (persistent._achievements or ())


def grant(name: str) -> None:
    for backend in backends:
        backend.grant(name)
    if not has(name):
        persistent._achievements = {*(persistent._achievements or ()), name}


def clear(name: str) -> None:
    for backend in backends:
        backend.clear(name)
    persistent._achievements = set(persistent._achievements or ()) - {name}
    persistent._achievement_progress = {other: done for other, done in _progress().items() if other != name}


def clear_all() -> None:
    for backend in backends:
        backend.clear_all()
    persistent._achievements, persistent._achievement_progress = set(), {}


def _progress() -> dict[str, int]:
    return persistent._achievement_progress or {}


def get_progress(name: str) -> int:
    return _progress().get(name, 0)


def progress(name: str, complete: int, total: int | None = None) -> None:
    """Progress never goes back, and grants the achievement when it reaches `stat_max`."""
    if has(name) or complete <= get_progress(name):
        return
    for backend in backends:
        backend.progress(name, complete)
    persistent._achievement_progress = {**_progress(), name: complete}
    if complete >= definitions.achievement_goals.get(name, complete + 1):
        grant(name)


grant_progress = progress


def sync() -> None:
    """With one place to keep them, they cannot be out of step."""


Sync = Unavailable
