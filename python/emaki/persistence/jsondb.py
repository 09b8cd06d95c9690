"""`JSONDB`: an author's data, kept in a file beside the scripts."""

from __future__ import annotations

import json
from copy import deepcopy

import _emaki
from emaki.core.config import config
from emaki.core.errors import GameError
from emaki.core.files import loadable, open_file
from emaki.persistence import disk
from emaki.runtime.rollback.tracking import NoRollback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Record(dict[str, object], NoRollback):
    pass


class JSONDB(NoRollback):
    def __init__(self, filename: str, default: dict[str, Any] | None = None) -> None:
        self.filename = filename
        self.default = default or {}
        self._in_file = self._read()
        self._records = {key: Record(fields) for key, fields in self._read().items()}
        config.python_exit_callbacks.append(self.save)

    def _read(self) -> Any:
        if not loadable(self.filename):
            return {}
        with open_file(self.filename, encoding=False) as file:
            try:
                data = json.load(file)
            except ValueError as error:
                raise GameError(f"'{self.filename}' is not JSON: {error}") from None
        if not (isinstance(data, dict) and all(isinstance(fields, dict) for fields in data.values())):
            raise GameError(f"'{self.filename}' must hold an object of objects")
        return data

    def __getitem__(self, key: str) -> Record:
        if key not in self._records:
            self._records[key] = Record(deepcopy(self.default))
        return self._records[key]

    def __delitem__(self, key: str) -> None:
        del self._records[key]

    def __contains__(self, key: str) -> bool:
        return key in self._records

    def __iter__(self) -> Any:
        return iter(self._records)

    def __len__(self) -> int:
        return len(self._records)

    def __getattr__(self, name: str) -> Any:
        if name not in ("get", "items", "keys", "values"):
            raise AttributeError(f"a JSONDB has no {name!r}")
        return getattr(self._records, name)

    def save(self) -> None:
        data = {key: fields for key, fields in self._records.items() if fields != self.default or key in self._in_file}
        if data == self._in_file:
            return
        text = json.dumps(data, indent=4, sort_keys=True, ensure_ascii=False)
        try:
            disk.write(disk.own_path(config.gamedir, self.filename), text.encode())
        except OSError as error:
            return _emaki.warn(f"cannot write the JSONDB '{self.filename}': {error.strerror}",
                               code="bad_file", severity="error")
        self._in_file = json.loads(text)
