"""Finds the engine's classes, functions and objects by the ids that saves hold, and the ids by those."""

from __future__ import annotations

import sys

from emaki.core import lazy
from emaki.persistence.state import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Index:
    def __init__(self, table: str, modules: dict[str, str]) -> None:
        # By id: a module, and a name in it.
        self.homes = {f"module {id}": (module, "") for id, module in modules.items()}
        for line in table.strip().replace("\n    ", " ").splitlines():
            heading, _, names = line.partition(":")
            module, _, prefix = heading.partition(" as ")
            for id, _, name in (each.partition("=") for each in names.split()):
                self.homes[f"{prefix}.{id}" if prefix else id] = module, name or id
        self.ids: dict[int, str] = {}  # By address.
        self.unindexed: dict[str, list[str]] = {}
        for id, (module, _) in self.homes.items():
            self.unindexed.setdefault(module, []).append(id)


def index() -> _Index:
    graphs = storage.graphs
    found: _Index = graphs.id_index or _Index(graphs.id_table, graphs.module_ids)
    graphs.id_index = found
    return found


def find(id: str) -> Any:
    """Raises KeyError."""
    module, name = index().homes[id]
    found = lazy.load(module)
    for part in name.split(".") if name else ():
        found = getattr(found, part)
    return found


def id_of(value: Any) -> str | None:
    """Imports nothing: the game cannot hold what comes from a module that is not loaded."""
    known = index()
    for module in known.unindexed.keys() & sys.modules.keys() if id(value) not in known.ids else ():
        for each in known.unindexed.pop(module):
            known.ids.setdefault(id(find(each)), each)
    return known.ids.get(id(value))
