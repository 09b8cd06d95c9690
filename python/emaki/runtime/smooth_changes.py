"""Tweens of dicts of numbers, for moving screens. See docs/smooth_changes.md."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.state import definitions
from emaki.core.stores import store
from emaki.runtime.rollback import story_changes
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    State = dict[str, Any]
    # A change's name, and the numbers of the state that the script has it end on.
    Identity = tuple[str, frozenset[tuple[str, Any]]]

_MOST_RECENT = 24


def _identity(name: str, last: Any) -> Identity:
    return name, frozenset(item for item in last.items() if isinstance(item[1], (int, float)))


def _with_functions(state: Any) -> dict[str, Any]:
    """Looks up the time functions that are named by a function of the store."""
    if not hasattr(state, "keys"):
        raise ValueError(f"a state is a dict, not {state!r}")
    found = dict(state)
    for key, value in state.items():
        if isinstance(value, str) and str(key).endswith("_time_func") and value not in _emaki.warper_names():
            function = definitions.warpers.get(value) or getattr(store, value, None)
            found[key] = function if callable(function) else value
    return found


def _one_for_each(given: Any, count: int, what: str, otherwise: list[Any]) -> list[Any]:
    if not isinstance(given, (list, tuple)):
        return otherwise
    if len(given) != count:
        raise ValueError(f"there are {count} states to go through, but {len(given)} {what}")
    return list(given)


def start(name: str, start_props: Any, end_props: Any, res_props: Any, change_time: Any, on_end: Any = None) -> None:
    """Fills `res_props` with `start_props`, to be moved by `update` through `end_props`: one state, or a list."""
    story_changes.begin(name, *_plan(name, start_props, end_props, res_props, change_time, on_end), res_props)


def _start_apart(name: str, start_props: Any, end_props: Any, res_props: Any, change_time: Any,
                 on_end: Any = None) -> None:
    """For the engine's own screens, which are no part of the game's state."""
    _emaki.start_change(name, *_plan(name, start_props, end_props, res_props, change_time, on_end), res_props)


def _fitted(endings: list[Any], count: int) -> list[Any]:
    """For another number of states. The last callback stays the last, and takes along those whose states are gone."""
    import functools
    kept = min(len(endings), count) - 1
    last = [each for each in endings[kept:] if each is not None]
    return [*endings[:kept], *[None] * (count - 1 - kept),
            functools.partial(_call_each, last) if len(last) > 1 else last[0] if last else None]


def _call_each(functions: list[Any]) -> None:
    for function in functions:
        function()


def _plan(name: str, start_props: Any, end_props: Any, res_props: Any, change_time: Any,
          on_end: Any) -> tuple[State, list[tuple[State, float, Any]]]:
    states = list(end_props) if isinstance(end_props, (list, tuple)) else [end_props]
    count = len(states)
    times = _one_for_each(change_time, count, "times", [change_time] * count)
    endings = _one_for_each(on_end, count, "callbacks", [None] * (count - 1) + [on_end])
    for seconds in times:
        if not isinstance(seconds, (int, float)):
            raise ValueError(f"a time is a number of seconds, not {seconds!r}")
    first, legs = _with_functions(start_props), list(map(_with_functions, states))
    identity = _identity(name, legs[-1] if legs else {})
    as_written = [dict(state) for state in (start_props, *states)], times, res_props
    if identity in definitions.retuned and definitions.retuned[identity][3] == count:
        tuned_first, tuned_legs, times, _ = definitions.retuned[identity]
        endings = _fitted(endings, len(tuned_legs))
        first, legs = _with_functions(tuned_first or first), list(map(_with_functions, tuned_legs))
    if config.developer:
        runtime.recent_changes.pop(identity, None)
        runtime.recent_changes[identity] = as_written
        if len(runtime.recent_changes) > _MOST_RECENT:
            del runtime.recent_changes[next(iter(runtime.recent_changes))]
    return first, list(zip(legs, times, endings))


def retune(name: str, ends_at: Any, end_props: Any, change_time: Any, start_props: Any = None,
           replaces: int | None = None) -> None:
    """Gives other states and times to each change of that name that the script starts towards `ends_at`.

    `replaces` is the number of states that the script has it go through, if `end_props` has more or fewer."""
    states = list(end_props) if isinstance(end_props, (list, tuple)) else [end_props]
    times = _one_for_each(change_time, len(states), "times", [change_time] * len(states))
    definitions.retuned[_identity(name, ends_at)] = start_props, states, times, replaces or len(states)


def update(name: str) -> None:
    """Brings a change up to the present. A screen that calls this runs for every frame until the change ends."""
    story_changes.note_progress(name, _emaki.update_change(name))


def ended(name: str) -> bool:
    return _emaki.change_ended(name)
