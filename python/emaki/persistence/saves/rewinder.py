"""Turns the objects of a loaded save back, one step of rollback at a time."""

from __future__ import annotations

from _emaki import state
from emaki.persistence.saves.save_writer import apply_edit
from emaki.runtime.rollback import object_paths, records, tracking
from emaki.runtime.rollback.records import LOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from emaki.persistence.graphs.builder import Builder


def plain(value: Any) -> Any:
    if type(value) not in (tuple, int):
        raise ValueError("a step of rollback is damaged")
    return value


def _fields_of(owner: Any, holding: int) -> dict[Any, Any]:
    row = state.row_of(owner, holding, None)
    return dict(zip(row[::2], row[1::2]))


def _put_fields(owner: Any, holding: int, fields: dict[Any, Any]) -> None:
    state.refill(owner, holding, [each for pair in fields.items() for each in pair])


def _edited(fields: dict[Any, Any], changed: Any, removed: Any, order: Any) -> dict[Any, Any]:
    fields = fields | {name: value for name, value in zip(plain(changed)[::2], changed[1::2]) if value is not LOST}
    return {name: fields[name] for name in (*plain(order), *fields) if name in fields and name not in plain(removed)}


def _is_copy(value: Any, original: Any) -> bool:
    return value is not original and type(value) is type(original) and object_paths.is_mutable(value) and all(
        len(first[1]) == len(second[1])
        for first, second in zip(object_paths.contents_of(value), object_paths.contents_of(original)))


class Rewinder:
    """The edits speak of the objects as they were before saving. A class's hooks may have copied or renamed parts."""

    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self._rows: dict[tuple[int, int], list[Any]] = {}
        # By address: the objects that a `__setstate__` has given other fields, each with the fields that were saved.
        self._migrated: dict[int, tuple[Any, dict[Any, Any]]] = {}
        self._migrated_parts: dict[int, int] = {}
        self._has_begun = False

    def _find_migrated(self) -> None:
        for owner, saved, are_own_fields in list(self._builder.states.values()):
            for name, value in saved.items():
                self._link(owner, records.ATTRIBUTES, name, value)
            fields = _fields_of(owner, records.ATTRIBUTES)
            changed = [value for name, value in saved.items() if are_own_fields and fields.get(name, LOST) is not value]
            if changed:
                self._migrated[id(owner)] = owner, saved
                self._migrated_parts.update((id(part), id(owner)) for _, part in object_paths.walk(changed, 1000))

    @staticmethod
    def _link(owner: Any, holding: int, name: Any, original: Any) -> None:
        """Gives a field the object that the edits speak of, in place of a copy."""
        fields = _fields_of(owner, holding)
        if _is_copy(fields.get(name), original):
            _put_fields(owner, holding, fields | {name: original})

    def apply(self, edits: Any) -> None:
        if not self._has_begun:
            self._has_begun = True
            self._find_migrated()
        hashed: list[tuple[Any, int, list[Any]]] = []
        to_migrate: set[int] = set()
        for verb, owner, *edit in map(plain, plain(edits)):
            if (owner := self._builder.own(owner)) is None:
                continue
            if id(owner) in self._migrated_parts:
                to_migrate.add(self._migrated_parts[id(owner)])
            if verb == "iterator":
                hashed.append((owner, records.ITERATOR, edit))
            elif verb == "link":
                self._link(owner, *edit)
            elif verb == "fields" and self._is_migrated(owner, *edit):
                self._migrated[id(owner)] = owner, _edited(self._migrated[id(owner)][1], *edit[1:])
                to_migrate.add(id(owner))
            elif verb == "fields":
                _put_fields(owner, edit[0], _edited(_fields_of(owner, edit[0]), *edit[1:]))
            else:
                holding, first, *rest = edit
                if first is not None:
                    self._rows[id(owner), holding] = list(plain(first))
                apply_edit(row := self._rows[id(owner), holding], *map(plain, rest))
                if holding in (records.DICT, records.ORDERED_DICT, records.SET):
                    hashed.append((owner, holding, row))
                elif holding != records.ITERATOR:
                    state.refill(owner, holding, row)
        # The hash of a key may rest on its attributes.
        for owner, holding, row in hashed:
            if holding != records.ITERATOR:
                state.refill(owner, holding, row)
            elif tracking.tracking_of(type(row[0])) == tracking.ITERATOR == tracking.tracking_of(type(owner)):
                tracking.write_state(owner, tracking.read_state(row[0], None))
        for address in to_migrate:
            self._builder.set_state_again(*self._migrated[address])

    def _is_migrated(self, owner: Any, holding: int, changed: Any, *_: Any) -> bool:
        """Of what a `__getstate__` gave, a name that the object then lacks shows that it is."""
        if holding != records.ATTRIBUTES or id(owner) not in self._builder.states:
            return False
        saved, fields = self._builder.states[id(owner)][1], _fields_of(owner, holding)
        if id(owner) not in self._migrated and any(name in saved and name not in fields for name in changed[::2]):
            self._migrated[id(owner)] = owner, saved
        return id(owner) in self._migrated
