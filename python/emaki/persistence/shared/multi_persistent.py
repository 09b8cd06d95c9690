"""`MultiPersistent`."""

from __future__ import annotations

import os

import _emaki
from emaki.persistence import disk
from emaki.persistence.shared import persistent
from emaki.persistence.shared.merger import PersistentMerger, Section
from emaki.runtime.rollback.tracking import NoRollback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class MultiPersistent(NoRollback):
    """Fields that every game with the same `key` shares."""

    __slots__ = ("_key", "_merger")

    def __init__(self, key: str, save_on_quit: bool = False) -> None:
        path = os.path.join(disk.user_data(), "shared", disk.file_name(key))
        self._key = key
        self._merger = PersistentMerger(path, {"field": Section(vars(self))})
        self._merger.load()
        if save_on_quit:
            persistent.save_at_exit(self.save)

    def __getattr__(self, name: str) -> None:
        if name.startswith("__"):
            raise AttributeError(name)

    def __reduce__(self) -> Any:
        return MultiPersistent, (self._key,), dict(vars(self))

    def __setstate__(self, fields: dict[str, Any]) -> None:
        """The file's fields are newer than those of a save."""
        vars(self).update({name: value for name, value in dict.items(fields) if name not in vars(self)})

    def save(self) -> None:
        self._merger.keep()
        if failure := self._merger.take_failure():
            _emaki.warn(failure)
