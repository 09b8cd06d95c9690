"""The state of a game, to the bytes of a save and back. docs/save_format.md describes them."""

from __future__ import annotations

import copy

import _emaki
from _emaki import state
from emaki import errors, stores
from emaki.state import naming, timeline, tracking
from emaki.state.packing import Packer, Unpackable
from emaki.state.save_file import Unreadable
from emaki.state.unpacking import OwnUnpacker, Unpacker, rehearse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from emaki.state.tracking import Variables

_MOST_MOMENTS = 50
# Rollback past a load is a comfort, which must not make the save of a large game slow.
_MOST_ITEMS_OF_HISTORY = 400_000


def _warn(key: tuple[str, str], whole: bool, reason: str) -> None:
    name = ".".join(part for part in key if part)
    _emaki.warn(f"the save leaves out {'' if whole else 'part of '}the variable '{name}': {reason}")


def _place(moment: timeline.Moment, packer: Packer) -> dict[str, Any]:
    place = state.snapshot_data(moment.snapshot)
    for thing in (thing for layer in place["layers"] for thing in layer["things"] if thing["screen"]):
        screen = thing["screen"] = copy.copy(thing["screen"])
        # The screen's own `default` statements make again what is missing.
        screen.scope = {name: value for name, value in screen.scope.items()
                        if name != "_scope" and packer.can_hold(value)}
    return place | {"answers": moment.answers, "identifier": moment.identifier}


def _pack_present(moment: timeline.Moment, variables: Variables) -> Packer:
    """Takes what it cannot pack out of `variables`."""
    while True:
        packer = Packer()
        key = ("", "")
        try:
            for key, value in list(variables.items()):
                if not packer.can_hold(value):
                    _warn(key, True, packer.left_out[id(value)])
                    del variables[key]
                elif reasons := packer.add(("variable", key, value)):
                    _warn(key, False, reasons[0])
        except Unpackable as failure:
            _warn(key, True, str(failure))
            del variables[key]
            continue
        if reasons := packer.add(("present", _place(moment, packer), timeline.line.runtime)):
            _emaki.warn(f"the save leaves out part of what is shown, or of a call's variables: {reasons[0]}")
        return packer


def _pack_past(packer: Packer, variables: Variables, skipped: set[tuple[str, str]]) -> int:
    """Adds earlier moments, newest first, until one cannot be kept whole. Returns where the last whole one ends."""
    moments: list[timeline.Moment] = []
    for moment in reversed(timeline.line.past[-_MOST_MOMENTS:]):
        if moment.fixed:
            break  # After an update, its answer might mean another choice.
        moments.append(moment)
    end = packer.buffer.tell()
    for moment, parts in zip(moments, state.trace([each.snapshot for each in moments], _MOST_ITEMS_OF_HISTORY)):
        newer, contents = variables, []
        for owner, holding, items in parts:
            if (store := tracking.store_name(owner)) is None:
                contents.append((owner, holding, items))
                continue
            variables = {key: value for key, value in variables.items() if key[0] != store}
            older = tracking.changes_in(store, dict(zip(items[::2], items[1::2])))
            variables |= {key: value for key, value in older.items() if key not in skipped}
        changes = {key: value for key, value in variables.items() if key not in newer or newer[key] is not value}
        try:
            kept = [each for each in contents if packer.can_hold(each[0])]
            if packer.add(("past", changes, list(newer.keys() - variables.keys()), kept)):
                break
            packer.add(_place(moment, packer))
        except Unpackable:
            break
        end = packer.buffer.tell()
    return end


def pack() -> bytes:
    """The game as it was when the present statement began."""
    moment = timeline.line.present()
    if moment is None:
        raise errors.GameError("there is no game to save: none has been started")
    now = state.present()
    retained = stores.store._retain_after_load
    state.restore_variables(moment.snapshot)
    try:
        variables = tracking.changed_variables()
        if retained:
            # The engine's own variables describe the menu that is open now.
            state.restore_variables(now)
            variables = {key: value for key, value in tracking.changed_variables().items() if key[1][0] != "_"} | {
                key: value for key, value in variables.items() if key[1][0] == "_"} | {("", "_retain_after_load"): True}
        wanted = set(variables)
        packer = _pack_present(moment, variables)
        end = _pack_past(packer, variables, wanted - variables.keys())
        return packer.buffer.getvalue()[:end]
    finally:
        state.restore_variables(now)


class SavedGame:
    """Making one changes nothing in the running game. Raises Unreadable."""

    def __init__(self, data: bytes, is_foreign: bool = True) -> None:
        self.variables: Variables = {}
        self._unpacker: Any = Unpacker(data) if is_foreign else OwnUnpacker(data)
        try:
            if is_foreign:
                rehearse(data)
            while (record := self._unpacker.load())[0] == "variable":
                self.variables |= self._checked({record[1]: record[2]})
            _, self._place, runtime = record
            self.runtime = float(runtime)
        except naming.Refused as refusal:
            raise Unreadable(f"The save cannot be loaded: {refusal}.") from None
        except Exception as error:
            raise Unreadable(f"The save is damaged, or does not suit this version of the game ({error!r}).") from None

    @staticmethod
    def _checked(variables: Any) -> Variables:
        """Without those of stores that the game no longer has."""
        return {(store, name): value for (store, name), value in dict.items(variables)
                if store in stores.every and type(name) is str and not name.startswith("__")}

    @staticmethod
    def _moment(place: Any) -> timeline.Moment:
        answers = [(int(key), answer) for key, answer in tuple.__iter__(place["answers"])]
        return timeline.Moment(state.read_snapshot(place), answers, int(place["identifier"]))

    def find_place(self) -> timeline.Moment:
        try:
            return self._moment(self._place)
        except errors.GameError as error:
            raise LostPlace(f"The save cannot be loaded: {error}.") from None
        except Exception as error:
            raise Unreadable(f"The save is damaged ({error!r}).") from None

    def anchors(self) -> list[Any]:
        """Those of its place, and then of the calls that it is inside."""
        return [self._place["position"], *(frame["caller"] for frame in self._place["calls"] if frame["caller"])]

    def _past(self) -> Iterator[timeline.Moment]:
        """Turns the variables back through each earlier moment that still has a place in the game."""
        variables = dict(self.variables)
        try:
            while not self._unpacker.at_end():
                _, changes, dropped, contents = self._unpacker.load()
                moment = self._moment(self._unpacker.load())
                for owner, holding, items in contents:
                    if self._unpacker.has_made(owner):
                        state.refill(owner, holding, items)
                variables = {key: value for key, value in variables.items() if key not in dropped}
                variables |= self._checked(changes)
                tracking.put_variables(variables)
                moment.snapshot = state.with_present_variables(moment.snapshot)
                yield moment
        except Exception:
            return  # The present is whole without them.

    def install(self, present: timeline.Moment) -> None:
        """Makes it the game in progress, to be resumed at `present`."""
        tracking.put_variables(self.variables)
        present.snapshot = state.with_present_variables(present.snapshot)
        timeline.start(timeline.Timeline(list(self._past())[::-1], self.runtime))


class LostPlace(Unreadable):
    """The save is whole, but its label is gone."""
