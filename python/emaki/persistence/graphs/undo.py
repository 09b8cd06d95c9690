"""Takes back what the game's own code has done while a save was read, if that save is not to be played."""

from __future__ import annotations

import sys

from _emaki import state
from emaki.core.state import namespaces
from emaki.persistence.graphs import naming
from emaki.runtime.rollback import object_paths, tracking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _game_classes() -> list[type]:
    found = {id(object): object}
    for kind in (pending := [object]):
        for each in type.__subclasses__(kind):
            if id(each) not in found:
                found[id(each)] = each
                pending.append(each)
    return list(filter(naming.is_game_class, pending))


def _tracking_of(kind: type) -> int:
    is_spared = issubclass(kind, tracking.SlottedNoRollback) and naming.is_game_class(kind)
    return tracking.CONTENTS if is_spared else tracking.tracking_of(kind)


class Undo:
    def __init__(self) -> None:
        self._contents: dict[int, tuple[Any, Any]] = {}
        self._members: list[tuple[Any, dict[str, Any]]] = []
        self._image: state.Image | None = None

    def note(self, value: Any) -> None:
        """What one object holds."""
        self._contents.setdefault(id(value), (value, object_paths.contents_of(value)))

    def note_game(self) -> None:
        """All that the game's variables, persistent data, classes and modules reach."""
        if self._image is None:
            modules = [module for name, module in sys.modules.items()
                       if naming.is_game_module(name) and not naming.is_store(name)]
            self._members = [(each, {name: value for name, value in vars(each).items() if not name.startswith("__")})
                             for each in (*_game_classes(), *modules)]
            self._image = state.Image(_tracking_of, tracking.held_by, [
                *namespaces.every.values(), vars(namespaces.special["persistent"]),
                *(each for _, each in self._members)])

    def restore(self) -> None:
        for value, contents in self._contents.values():
            for holding, row in contents:
                state.refill(value, holding, row)
        if self._image is not None:
            self._image.restore()
        for owner, members in self._members:
            for name, value in members.items():
                if vars(owner).get(name, self) is not value:
                    (type.__setattr__ if isinstance(owner, type) else setattr)(owner, name, value)
