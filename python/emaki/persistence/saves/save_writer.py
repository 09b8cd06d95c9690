"""The state of a game to the bytes of a save, a little at a time. docs/save_format.md describes them."""

from __future__ import annotations

import time

import _emaki
from _emaki import state
from emaki.core import errors, stores
from emaki.core.state import namespaces
from emaki.persistence.graphs import class_traits as traits, describer, graph
from emaki.runtime.rollback import moments, object_paths, records, tracking
from emaki.runtime.rollback.records import Row
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from emaki.runtime.rollback.tracking import Variables

# Rollback past a load is a comfort, which must not make the save of a large game slow.
MOST_ITEMS_OF_HISTORY = 400_000
_MOST_ITEMS_OF_A_FIELD = 200
_FIELDS = (records.ATTRIBUTES, records.SLOTS)


def apply_edit(row: list[Any], replaced: Any, start: int, removes: int, inserts: Any) -> None:
    """As in src/embed/store_version.h."""
    for index, item in zip(replaced[::2], replaced[1::2]):
        if index < len(row):
            row[index] = item
    row[start:start + removes] = inserts


def _as_dict(row: Any) -> dict[Any, Any]:
    return dict(zip(row[::2], row[1::2]))


def _as_row(fields: dict[Any, Any]) -> Row:
    return Row(each for pair in fields.items() for each in pair)


def _variables_in(view: state.View) -> Variables:
    return {key: value for store, variables in tracking.changing().items()
            for key, value in tracking.changes_in(store, _as_dict(state.row_of(variables, records.DICT, view))).items()}


def _after_edit(variables: Variables, store: str, row: list[Any], replaced: Any, *splice: Any) -> Variables:
    """Applies an edit to a store's row. Most give a few variables other values, and need no look at the rest."""
    apply_edit(row, replaced, *splice)
    if any(splice[1:]) or not all(index % 2 and index < len(row) for index in replaced[::2]):
        return {key: value for key, value in variables.items() if key[0] != store} | tracking.changes_in(
            store, _as_dict(row))
    variables = dict(variables)
    for name, value in (row[index - 1:index + 1] for index in replaced[::2]):
        variables[store, name] = value
        if namespaces.after_init[store].get(name, tracking.GONE) is value:
            del variables[store, name]
    return variables


class SaveWriter:
    """Of the game as it was when the present statement began. The game may play on while it writes."""

    def __init__(self, moment: moments.Moment | None = None, with_history: bool = True) -> None:
        line = runtime.timeline
        moment = moment or line.present()
        if moment is None:
            raise errors.GameError("there is no game to save: none has been started")
        self._moment = moment
        self._retained = state.present() if stores.store._retain_after_load else None
        self._past = [(each, each.fixed) for each in reversed(line.past) if with_history]
        self._future = list(line.future) if any(each.fixed for each in line.future) else []
        self._runtime = line.runtime
        self._names: dict[int, str] = {}  # Of the variables, by their roots' numbers.
        self._rows: dict[tuple[int, int], list[Any]] = {}
        self._steps = self._write()
        self._deadline = 0.0
        self.data = b""
        self.losses: list[tuple[str, str]] = []  # Each a variable's name, if it has one, and a sentence.

    def advance(self, seconds: float) -> bool:
        """Returns whether `data` is there. Raises OSError for a state past the format's limits."""
        self._deadline = time.perf_counter() + seconds
        try:
            return not any(time.perf_counter() >= self._deadline for _ in self._steps)
        except ValueError as error:
            raise OSError(0, str(error)) from None

    def _drain(self) -> Iterator[None]:
        while not self._writer.write(self._deadline - time.perf_counter()):
            yield

    def _write(self) -> Iterator[None]:
        self._view = state.view(self._retained or self._moment.snapshot)
        variables = _variables_in(self._view)
        if self._retained:
            # The engine's own variables describe the menu that is open now.
            own = {key: value for key, value in _variables_in(state.view(self._moment.snapshot)).items()
                   if key[1][0] == "_"}
            variables = {key: value for key, value in variables.items() if key[1][0] != "_"} | own | {
                ("", "_retain_after_load"): True}
        self._defined = describer.defined_objects()
        self._describer = helper = describer.Describer(self._view, self._defined)
        self._writer = state.GraphWriter(self._view, lambda: helper)
        for store, name in self._defined.values():
            self._writer.ask_about(namespaces.after_init[store][name])
        for each in namespaces.every.values():
            self._writer.ask_about(each)
        place = self._place(self._moment, False)
        for key, value in variables.items():
            self._names[self._writer.add_root(("variable", *key, value))] = ".".join(filter(None, key))
        yield from self._drain()
        future = tuple((each.anchor or state.anchor_of(each.snapshot), each.key, each.data, each.fixed)
                       for each in self._future)
        present = self._writer.add_root(("present", place, self._runtime, future))
        yield from self._drain()
        yield from self._write_past(variables)
        self.data = graph.finish(self._writer)
        self._note_losses(present)
        # The recorder works for a view for as long as there is one.
        del self._writer, self._describer, self._view, self._rows

    def _place(self, moment: moments.Moment, fixed: bool) -> dict[str, Any]:
        place = state.snapshot_data(moment.snapshot)
        for screen in (thing["screen"] for layer in place["layers"] for thing in layer["things"] if thing["screen"]):
            self._describer.scopes[id(screen.scope)] = screen.scope
            self._writer.ask_about(screen.scope)
        return place | {"answers": moment.answers, "readings": moment.readings, "identifier": moment.identifier,
                        "fixed": (moment.key, moment.data) if fixed else None}

    def _write_past(self, variables: Variables) -> Iterator[None]:
        steps = state.trace(self._view, [moment.snapshot for moment, _ in self._past], MOST_ITEMS_OF_HISTORY)
        if len(steps) < len(self._past):
            _emaki.warn(f"saves hold fewer steps of rollback than the game does, since more would copy over "
                        f"{MOST_ITEMS_OF_HISTORY} items")
        edited = {id(edit[0]) for step in steps for edit in step}
        edits: list[tuple[Any, ...]] = []
        for owner in list(self._describer.with_hooks) if edited else ():
            edits += self._links(owner, edited)
            yield
        for (moment, fixed), step in zip(self._past, steps):
            place, newer = self._place(moment, fixed), variables
            for owner, holding, *edit in step:
                if (store := tracking.store_name(owner)) is not None:
                    variables = _after_edit(variables, store, self._row(owner, holding), *edit)
                elif id(owner) not in self._defined:
                    edits.append(self._edit(owner, holding, edit))
                yield
            changes = {key: value for key, value in variables.items() if key not in newer or newer[key] is not value}
            self._writer.add_root(("past", place, _as_row(changes), tuple(newer.keys() - variables.keys()),
                                   tuple(edits)))
            edits = []
            yield from self._drain()

    def _links(self, owner: Any, edited: set[int]) -> list[tuple[Any, ...]]:
        """A hook may save a copy of a field, and then the edits to the field itself would miss the loaded object."""
        unsaved = traits.unsaved_names(type(owner))
        return [("link", owner, holding, name, value) for holding in _FIELDS
                for name, value in self._describer.fields(owner, holding).items()
                if name not in unsaved and object_paths.is_mutable(value) and any(
                    id(part) in edited
                    for _, part in object_paths.walk(value, _MOST_ITEMS_OF_A_FIELD, view=self._view))]

    def _row(self, owner: Any, holding: int) -> list[Any]:
        if (id(owner), holding) not in self._rows:
            self._rows[id(owner), holding] = list(state.row_of(owner, holding, self._view))
        return self._rows[id(owner), holding]

    def _edit(self, owner: Any, holding: int, edit: list[Any]) -> tuple[Any, ...]:
        is_scope, is_first = id(owner) in self._describer.scopes, (id(owner), holding) not in self._rows
        row = self._row(owner, holding)
        if holding == records.ITERATOR:
            apply_edit(row, *edit)
            return "iterator", owner, describer.IteratorState(row[0], type(owner))
        if not is_scope and holding not in _FIELDS:
            return "row", owner, holding, tuple(row) if is_first else None, *edit
        # A `__setstate__` may give it other fields than it had, so only the fields that differ are named.
        before = _as_dict(row)
        apply_edit(row, *edit)
        after, unsaved = _as_dict(row), {"_scope"} if is_scope else traits.unsaved_names(type(owner))
        changed = {name: value for name, value in after.items()
                   if before.get(name, records.LOST) is not value and name not in unsaved}
        order = () if list(after) == [name for name in before if name in after] else tuple(after)
        return "fields", owner, holding, _as_row(changed), tuple(before.keys() - after.keys() - unsaved), order

    def _note_losses(self, present: int) -> None:
        for root, reason, is_whole in self._writer.losses():
            if root in self._names:
                name = self._names[root]
                self.losses.append((name, f"{'' if is_whole else 'part of '}the variable '{name}': {reason}"))
            elif not is_whole and root == present:
                self.losses.append(("", f"part of what is shown, or of a call's variables: {reason}"))
            elif not is_whole:
                self.losses.append(("", f"part of what rollback would bring back: {reason}"))


def try_saving() -> tuple[int, list[tuple[str, str]]]:
    """For the explorer: the size of a save of the game as it is this moment, and what it would leave out."""
    writer = SaveWriter(moments.Moment(state.here()), with_history=False)
    writer.advance(float("inf"))
    return len(writer.data), [(name, f"a save leaves out {sentence}") for name, sentence in writer.losses]
