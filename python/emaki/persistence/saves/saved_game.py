"""The bytes of a save, to a game in progress."""

from __future__ import annotations

import _emaki
from _emaki import state
from emaki.core import errors, stores
from emaki.core.state import namespaces
from emaki.persistence.graphs import graph
from emaki.persistence.saves.rewinder import Rewinder, plain
from emaki.persistence.saves.save_file import Unreadable
from emaki.runtime.rollback import moments, timeline, tracking
from emaki.runtime.rollback.records import LOST, Refused
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from emaki.persistence.graphs.builder import Builder
    from emaki.runtime.rollback.tracking import Variables

# In a place, these hold the game's own values. All else is plain data, which the engine walks through.
_VALUE_FIELDS = ("what", "inherited", "screen")
_ROW_FIELDS = ("at", "shadowed", "answers", "readings", "fixed")


class LostPlace(Unreadable):
    """The save is whole, but its passage is gone."""


def _check_plain(data: Any, depth: int = 0) -> None:
    if depth > 8 or type(data) not in (dict, tuple, str, int, float, bool, type(None)):
        raise ValueError("the place is damaged")
    fields: Any = data.items() if type(data) is dict else enumerate(data) if type(data) is tuple else ()
    for name, value in fields:
        if name in _ROW_FIELDS and type(value) is tuple:
            if name != "at" and name != "fixed" and any(type(each) is not tuple for each in value):
                raise ValueError("the place is damaged")
        elif name not in _VALUE_FIELDS:
            _check_plain(value, depth + 1)


def _known(store: Any, name: Any) -> bool:
    """False for a store that the game no longer has."""
    return type(store) is str and store in namespaces.every and type(name) is str and not name.startswith("__")


def _rehearse(trial: graph.Graph) -> None:
    rewinder, in_past = Rewinder(trial.builder()), False
    try:
        for number in range(len(trial)):
            record = trial.root(number)
            if in_past:
                rewinder.apply(record[4])
            in_past = in_past or record[0] == "present"
            trial.rehearsed = number + 1
    except Exception:
        if not in_past:
            raise  # The present is whole without the rest.


class SavedGame:
    """One that is not installed must be discarded. Making one raises Unreadable."""

    def __init__(self, data: bytes, is_foreign: bool = True, is_detached: bool = False) -> None:
        """With `is_detached`, it is only to be looked at, so it shares no object with the game if it can help it."""
        self.variables: Variables = {}
        self._builder: Builder | None = None
        try:
            if graph.is_format_1(data):
                from emaki.persistence.graphs import format_1
                data = format_1.upgrade_save(data)
            self._graph = graph.Graph(data, lambda: not is_foreign, rehearse=_rehearse)
            self._builder = self._graph.builder()
            self._builder.is_detached = is_detached
            self._graph.add_pictures()
            self._next = 0
            while (record := self._take())[0] == "variable":
                self.variables |= {(record[1], record[2]): record[3]} if _known(*record[1:3]) else {}
            _, self._place, runtime, self._future = record
            if type(self._place) is not dict:
                raise ValueError("it has no place")
            _check_plain(self._place)
            self.runtime = float.__float__(runtime)
        except Exception as error:
            self.discard()
            if isinstance(error, Refused):
                raise Unreadable(f"The save cannot be loaded: {error}.") from None
            raise Unreadable(f"The save is damaged, or does not suit this version of the game ({error!r}).") from None

    def discard(self) -> None:
        """Takes back what reading it has put in the game's own objects, such as a singleton."""
        if self._builder is not None:
            self._builder.undo.restore()

    def _take(self) -> tuple[Any, ...]:
        self._next += 1
        return self._graph.root(self._next - 1)

    def _own_origins(self, found: Any, made: Any) -> Any:
        """An answer may refill only what the load has made."""
        return found, tuple(each for each in map(plain, plain(made)) if self._graph.builder().has_made(each[0]))

    def _moment(self, place: Any) -> moments.Moment:
        _check_plain(place)
        # A statement's key holds its label, which may have another name by now.
        old_key, key = state.saved_keys(place["position"])
        answers = [(key if plain(asker) == old_key and key else asker, answer,
                    *(self._own_origins(*plain(each)) for each in origins[:1]))
                   for asker, answer, *origins in place["answers"]]
        moment = moments.Moment(state.read_snapshot(place), answers, int(place["identifier"]),
                                place.get("readings", ()))
        if place.get("fixed"):
            if key is None:
                raise errors.GameError("a choice that was fixed has been edited, so its answer might mean another")
            asker, moment.data = place["fixed"]
            moment.key, moment.fixed = key if plain(asker) == old_key else asker, True
        return moment

    def find_place(self) -> moments.Moment:
        return self._with_place(self._place)

    def check_place(self) -> None:
        """Leaves out what is shown, since making that ready runs the game's code."""
        self._with_place(self._place | {"layers": ()})

    def _with_place(self, place: Any) -> moments.Moment:
        try:
            self._ahead = list(self._read_future())
            return self._moment(place)
        except errors.GameError as error:
            raise LostPlace(f"The save cannot be loaded: {error}.") from None
        except Exception as error:
            raise Unreadable(f"The save is damaged ({error!r}).") from None

    def _read_future(self) -> Iterator[moments.Moment]:
        """What the player had rolled back through, so that a fixed choice stays fixed."""
        for anchor, asker, data, fixed in map(plain, plain(self._future)):
            _check_plain((anchor, asker, fixed))
            old_key, key = state.saved_keys(anchor)
            if key is not None:
                yield moments.Moment.ahead(anchor, key if asker == old_key else asker, data, bool(fixed))

    def anchors(self) -> list[Any]:
        """Those of its place, and then of the calls that it is inside."""
        return [self._place["position"], *(frame["caller"] for frame in self._place["calls"] if frame["caller"])]

    def shown_images(self) -> list[str]:
        """Those that it shows by their names."""
        return [" ".join(thing["name"]) for layer in self._place["layers"] for thing in layer["things"]
                if type(thing["what"]) is str and tuple(thing["what"].split()) == thing["name"]]

    def put_variables(self, variables: Variables | None = None) -> None:
        """A `default` runs again for one that could not be kept."""
        variables = self.variables if variables is None else variables
        tracking.put_variables({key: value for key, value in variables.items() if value is not LOST})
        stores.forget_defaults([key for key, value in variables.items() if value is LOST])

    def _past(self) -> Iterator[moments.Moment]:
        """Turns the variables back through each earlier moment that still has a place in the game."""
        variables, rewinder = dict(self.variables), Rewinder(self._graph.builder())
        try:
            while self._next < len(self._graph):
                _, place, changes, dropped, edits = self._take()
                moment = self._moment(place)
                rewinder.apply(edits)
                variables = {key: value for key, value in variables.items() if key not in plain(dropped)}
                variables |= {key: value for key, value in zip(plain(changes)[::2], changes[1::2])
                              if _known(*plain(key))}
                self.put_variables(variables)
                moment.snapshot = state.with_present_variables(moment.snapshot)
                yield moment
        except Exception as error:
            _emaki.warn(f"rollback cannot go back through all that the save holds: {error}")

    def install(self, present: moments.Moment) -> None:
        """Makes it the game in progress, to be resumed at `present`."""
        self.put_variables()
        present.snapshot = state.with_present_variables(present.snapshot)
        timeline.start(moments.Timeline(list(self._past())[::-1], self.runtime))
        runtime.timeline.future = self._ahead
