"""The smooth changes that the story has started, which saves and rollback bring back."""

from __future__ import annotations

import _emaki
from emaki.core.action import run
from emaki.core.state import namespaces
from emaki.core.stores import store
from emaki.runtime.rollback import object_paths, tracking
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    State = dict[str, Any]

_MOST_SEARCHED = 200_000


class Change:
    """One that the story has started, and that has not ended. It is part of the game's state."""

    def __init__(self, name: str, first: State, legs: list[tuple[State, float, Any]], res_props: Any) -> None:
        self.name = name
        self.first = first
        self.legs = tuple(legs)  # Those that are left.
        self.elapsed = 0.0  # In the first of them.
        self.res_props = res_props

    def play(self) -> None:
        legs = [(leg[0], leg[1], self._end_leg) for leg in self.legs]
        _emaki.start_change(self.name, self.first, legs, self.res_props)

    def _end_leg(self) -> Any:
        (self.first, _, on_end), *rest = self.legs
        self.legs, self.elapsed = tuple(rest), 0.0
        if not rest and (store._smooth_changes or {}).get(self.name) is self:
            del store._smooth_changes[self.name]
        return run(on_end)


def _path_from_init(res_props: Any) -> object_paths.Path | None:
    if not runtime.init_dicts:
        found = object_paths.walk(namespaces.after_init, _MOST_SEARCHED)
        runtime.init_dicts.update((id(each), path) for path, each in found if isinstance(each, dict))
    path = runtime.init_dicts.get(id(res_props))
    return path if path and object_paths.follow(namespaces.after_init, path) is res_props else None


def _note_target(res_props: Any) -> None:
    """A save does not hold what init code has made, so a variable is given the dict that the story moves."""
    is_held = any(each is res_props for each in (store._smooth_targets or {}).values())
    if not is_held and all(each is not res_props for each in tracking.changed_variables().values()) and (
            path := _path_from_init(res_props)):
        store._smooth_targets = (store._smooth_targets or {}) | {path: res_props}


def _restore_targets() -> None:
    """After a load the variable has copies, whose numbers go to the dicts that the screens read."""
    for path, copy in (store._smooth_targets or {}).items():
        target = object_paths.follow(namespaces.after_init, path)
        if target is not copy and isinstance(target, dict) and isinstance(copy, dict):
            target.update((key, number) for key, number in copy.items() if isinstance(number, (int, float)))
            store._smooth_targets[path] = target
            for change in (store._smooth_changes or {}).values():
                change.res_props = target if change.res_props is copy else change.res_props


def resume_changes() -> None:
    """After the game's state has been restored."""
    _restore_targets()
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
    if store._smooth_changes is None and namespaces.after_init:
        store._smooth_changes = {}
    if store._smooth_changes is not None:
        store._smooth_changes[name] = change
        _note_target(res_props)


def note_progress(name: str, elapsed: float) -> None:
    if elapsed and store._smooth_changes and name in store._smooth_changes:
        store._smooth_changes[name].elapsed = elapsed
