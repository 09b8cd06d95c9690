"""The props of the pause and history screens, which know their lines, so that a mistake is told where it is."""

from __future__ import annotations

import math

import _emaki
from emaki.core.errors import GameError
from emaki.core.notice import game_place
from emaki.core.state import definitions, process
from emaki.core.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator, NoReturn

    Place = tuple[str, int] | None

STATES = ("pre_start_props", "start_props", "end_props")
TIMES = ("appearance_time", "disappearance_time")
# Those that the engine's own screens follow.
KEYS = ("xpos", "ypos", "xanchor", "yanchor", "alpha", "rotate", "zoom")
_EASING = "_time_func"


class Props(dict):  # type: ignore[type-arg]
    def __init__(self, props: Any = (), place: Place = None) -> None:
        super().__init__(props)
        self.places = dict.fromkeys(self, place)

    def __setitem__(self, key: str, value: Any) -> None:
        self.places[key] = game_place()
        if not process.initialising and (problem := _problem(key, value)):
            raise ValueError(problem)
        super().__setitem__(key, value)

    def update(self, *args: Any, **kwargs: Any) -> None:
        for key, value in dict(*args, **kwargs).items():
            self[key] = value

    def __reduce__(self) -> Any:
        return dict, (dict(self),)


def with_places(given: Any) -> Any:
    if isinstance(given, (list, tuple)):
        return list(map(with_places, given))
    return Props(given, game_place()) if hasattr(given, "keys") else given


def _is_number(value: Any) -> bool:
    return isinstance(value, (int, float)) and math.isfinite(value)


def _problem(key: Any, value: Any) -> str | None:
    if not str(key).endswith(_EASING):
        return None if _is_number(value) else f"{key!r} is {value!r}, not a number"
    known = [*_emaki.warper_names(), *definitions.warpers]
    if value is None or callable(value) or value in known or callable(getattr(store, str(value), None)):
        return None
    return f"{key}: {value!r} is not a time function.{_emaki.suggestion(str(value), known)}"


def _listed(given: Any) -> list[Any]:
    return list(given) if isinstance(given, (list, tuple)) else [given]


def check(title: str, screen: str, attributes: dict[str, Any], places: dict[str, Place]) -> None:
    """Raises GameError at the line of the first mistake."""
    def fail(name: str, problem: str, place: Place = None) -> NoReturn:
        place = place or places.get(name) or next(filter(None, places.values()), None)
        message = f"{title}.{name}: {problem}"
        raise GameError.at(*place, message) if place else GameError(message)

    def each_state() -> Iterator[tuple[str, Any]]:
        for name in STATES:
            for state in _listed(attributes[name]) or [[]] if name == "end_props" else [attributes[name]]:
                if not hasattr(state, "keys"):
                    fail(name, f"a state is a dict, not {state!r}")
                yield name, state

    states = list(each_state())
    known = [*KEYS, *(key + _EASING for key in KEYS)] if _emaki.is_stock_screen(screen) else None
    for name, state in states:
        for key, value in state.items():
            place = getattr(state, "places", {}).get(key)
            if known is not None and key not in known:
                fail(name, f"the screen follows no {key!r}.{_emaki.suggestion(str(key), known)}", place)
            if problem := _problem(key, value):
                fail(name, problem, place)
    for name, state in states:
        for key in (key for key in state if not str(key).endswith(_EASING)):
            if lacking := next((other for other, props in states if key not in props), None):
                problem = f"every state needs the same keys, but {name} has {key!r} and {lacking} has not"
                place = getattr(state, "places", {}).get(key)
                fail(name if place else lacking, problem, place)
    for name, count in zip(TIMES, (None, len(states) - 2)):
        times = _listed(attributes[name]) if count else [attributes[name]]
        if not all(_is_number(seconds) and seconds >= 0 for seconds in times):
            fail(name, f"{attributes[name]!r} is not a number of seconds")
        if isinstance(attributes[name], (list, tuple)) and len(times) != count:
            fail(name if name in places else "end_props",
                 f"end_props has {count} states, but disappearance_time has {len(times)} times")
    for item in attributes.get("items", ()):
        if not (isinstance(item, (list, tuple)) and len(item) == 2):
            fail("items", f"an item is a caption and an action, not {item!r}")
