"""The smooth changes that the story has started, which saves and rollback bring back."""

from __future__ import annotations

import _emaki
from emaki import stores
from emaki.actions.running import run
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    State = dict[str, Any]


class Change:
    """One that the story has started, and that has not ended. It is part of the game's state."""

    def __init__(self, name: str, first: State, legs: list[tuple[State, float, Any]], res_props: Any) -> None:
        self.name = name
        self.first = first
        self.legs = tuple(legs)  # Those that are left.
        self.elapsed = 0.0  # In the first of them.
        # A save would hold a copy of what init code has made.
        self.variable = next(((place, name) for place, variables in stores.after_init.items()
                              for name, value in variables.items() if value is res_props), None)
        self.res_props = None if self.variable else res_props

    def play(self) -> None:
        res_props = self.res_props
        if self.variable is not None:
            res_props = stores.after_init.get(self.variable[0], {}).get(self.variable[1], {})
        _emaki.start_change(self.name, self.first, [(leg[0], leg[1], self._end_leg) for leg in self.legs], res_props)

    def _end_leg(self) -> Any:
        (self.first, _, on_end), *rest = self.legs
        self.legs, self.elapsed = tuple(rest), 0.0
        if not rest and (store._smooth_changes or {}).get(self.name) is self:
            del store._smooth_changes[self.name]
        return run(on_end)


def resume_changes() -> None:
    """After the game's state has been restored."""
    for change in (store._smooth_changes or {}).values():
        res_props = change.res_props
        shown = dict(res_props or {})
        change.play()
        _emaki.set_change_elapsed(change.name, change.elapsed)
        if shown:
            res_props.update(shown)  # Only `update` moves it.


def begin(name: str, first: State, legs: list[tuple[State, float, Any]], res_props: Any) -> None:
    change = Change(name, first, legs, res_props)
    change.play()
    if store._smooth_changes is None and stores.after_init:
        store._smooth_changes = {}
    if store._smooth_changes is not None:
        store._smooth_changes[name] = change


def note_progress(name: str, elapsed: float) -> None:
    if elapsed and store._smooth_changes and name in store._smooth_changes:
        store._smooth_changes[name].elapsed = elapsed
