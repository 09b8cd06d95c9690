"""A smooth change as the tuner holds it: states and times that can be edited, posed, and written out as script."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.state import definitions
from emaki.core.stores import store
from emaki.core.units import absolute
from emaki.interface import sliding
from emaki.runtime import smooth_changes
from emaki.runtime.screens import hide_screen, show_screen
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from emaki.runtime.smooth_changes import Identity, State

EASING = "_time_func"
_USUAL_SECONDS = 0.2


def _as_list(given: Any, count: int = 1) -> list[Any]:
    return list(given) if isinstance(given, (list, tuple)) else [given] * count


def easing_name(easing: Any) -> str:
    if isinstance(easing, str):
        return easing
    return next((name for name, value in (definitions.warpers | vars(store)).items() if value is easing), "")


def easing_function(easing: Any) -> Callable[[float], float]:
    if easing in _emaki.warper_names():
        return lambda t: _emaki.warp(easing, t)
    named = definitions.warpers.get(easing) or getattr(store, easing, None) if isinstance(easing, str) else easing
    function: Callable[[float], float] = named if callable(named) else float
    return function


def _literal(value: Any, exact: bool = False) -> str:
    """Raises ValueError for a function that a script could not name."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_literal(key)}: {_literal(each, exact)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        between = ",\n        " if isinstance(value[0], dict) else ", "
        items = between.join(_literal(each, exact) for each in value)
        return f"[\n        {items}]" if "\n" in between else f"[{items}]"
    if isinstance(value, float):
        number = repr(float(value) if exact else round(float(value), 4))
        return number if type(value) is float else f"absolute({number})"
    if callable(value):
        if not easing_name(value):
            raise ValueError("a time function has no name in the store: give it one, or choose another")
        value = easing_name(value)
    return f'"{value}"' if isinstance(value, str) and value.isidentifier() else repr(value)


def _one_or_all(items: list[Any]) -> Any:
    return items[0] if len(items) == 1 else items


class Motion:
    """`times[n]` is that of the leg to `states[n + 1]`."""

    addable: dict[str, Any] = {}  # The props that its screen would follow, with their resting values.
    first_captions: tuple[str, ...] = ("start",)  # Of the states that every such motion has.

    def __init__(self, name: str, states: list[State], times: list[float], shown_props: Any) -> None:
        self.name = self.title = name
        self.shown_props = shown_props
        self._first_states, self.first_times = [dict(state) for state in states], list(times)
        self.states, self.times = [dict(state) for state in states], list(times)

    @property
    def captions(self) -> list[str]:
        return [*self.first_captions, *(f"end {n + 1}" for n in range(len(self.states) - len(self.first_captions)))]

    def add_state(self, after: int) -> int:
        """Returns the number of the new one, which is an end state and starts as a copy."""
        after = max(after, len(self.first_captions) - 1)
        self.states.insert(after + 1, dict(self.states[after]))
        self.times.insert(after, _USUAL_SECONDS)
        return after + 1

    def can_remove(self, state: int) -> bool:
        return len(self.first_captions) <= state and len(self.states) > len(self.first_captions) + 1

    def remove_state(self, state: int) -> None:
        del self.states[state], self.times[state - 1]

    @property
    def keys(self) -> list[str]:
        return [key for key in self.states[0]
                if all(isinstance(state.get(key), (int, float)) for state in self.states)]

    @property
    def duration(self) -> float:
        return sum(self.times)

    def time_of(self, state: int) -> float:
        return sum(self.times[:state])

    def first_values(self, key: str) -> list[Any]:
        return [state.get(key, self.addable.get(key, 0)) for state in self._first_states]

    def easing(self, state: int, key: str) -> Any:
        return self.states[state].get(key + EASING) or "linear"

    def value(self, key: str, leg: int, progress: float) -> Any:
        start, end = self.states[leg][key], self.states[leg + 1][key]
        eased = progress if progress in (0, 1) else easing_function(self.easing(leg + 1, key))(progress)
        number = float(start) + (float(end) - float(start)) * eased
        return number if float in (type(start), type(end)) else absolute(number)

    def leg_at(self, time: float) -> tuple[int, float]:
        """Which leg, and how far along it."""
        for leg, seconds in enumerate(self.times):
            if time < seconds - 1e-9:
                return leg, max(time, 0) / seconds
            time -= seconds
        return len(self.times) - 1, 1

    def pose(self, leg: int, progress: float) -> None:
        self.shown_props.update({key: self.value(key, leg, progress) for key in self.keys})

    def reset(self) -> None:
        self.states, self.times = [dict(state) for state in self._first_states], list(self.first_times)

    def begin_preview(self) -> None:
        self._before = dict(self.shown_props)

    def end_preview(self) -> None:
        self.shown_props.update(self._before)

    def apply(self) -> None:
        """The game moves so from now on."""
        raise NotImplementedError

    def python_lines(self) -> list[str]:
        raise NotImplementedError

    def script(self) -> str:
        # Late, so that it wins over the game's own init code.
        return "init 990 python:\n" + "".join(f"    {line}\n" for line in self.python_lines())


class ScreenMotion(Motion):
    """The pause or history screen, as it opens and then closes."""

    addable = {"xpos": 0.0, "ypos": 0.0, "xanchor": 0.0, "yanchor": 0.0, "alpha": 1.0, "rotate": 0, "zoom": 1.0}
    first_captions = ("pre-start", "start")

    def __init__(self, variable: str, screen: sliding.SlidingScreen) -> None:
        ends = _as_list(screen.end_props)
        times = [screen.appearance_time, *_as_list(screen.disappearance_time, len(ends)), *[0.0] * len(ends)]
        super().__init__(screen.name, [screen.pre_start_props, screen.start_props, *ends], times[:len(ends) + 1],
                         screen.cur_props)
        # A game may have a `history` of its own.
        self._variable = variable if getattr(store, variable, None) is screen else f"_{screen.name}_screen"
        self._screen = screen

    def _attributes(self) -> dict[str, Any]:
        first, resting, *ends = [dict(state) for state in self.states]
        return dict(pre_start_props=first, start_props=resting, end_props=_one_or_all(ends),
                    appearance_time=self.times[0], disappearance_time=_one_or_all(self.times[1:]))

    def apply(self) -> None:
        vars(self._screen).update(self._attributes())
        for key in self.shown_props.keys() - self.states[0].keys():
            del self.shown_props[key]

    def python_lines(self) -> list[str]:
        return [f"{self._variable}.{name} = {_literal(value)}" for name, value in self._attributes().items()]

    def begin_preview(self) -> None:
        self._was_open = self._screen._is_showing() and not self._screen._closing
        # This ends the change that may be under way, which would move the screen too.
        smooth_changes.start(self.name, {}, {}, {}, 0)
        smooth_changes.update(self.name)
        self.shown_props.clear()
        show_screen(self.name, _unsaved=True)

    def end_preview(self) -> None:
        self.shown_props.clear()
        self.pose(0, 1)
        if not self._was_open:
            hide_screen(self.name, immediately=True)


def _retune_line(identity: Identity) -> str:
    first, ends, times, replaces = definitions.retuned[identity]
    arguments = [f"ends_at={_literal(dict(sorted(identity[1])), exact=True)}",
                 *([f"start_props={_literal(first)}"] if first else []),
                 f"end_props={_literal(_one_or_all(ends))}".replace("\n", "\n    "),
                 f"change_time={_literal(_one_or_all(times))}", *[f"replaces={replaces}"] * (replaces != len(ends))]
    return f"smooth_changes.retune({_literal(identity[0])}," + ",".join(f"\n        {each}" for each in arguments) + ")"


class ScriptMotion(Motion):
    """A change that the game has started by itself."""

    def __init__(self, identity: Identity) -> None:
        states, times, shown_props = runtime.recent_changes[identity]
        self._identity, self._written_first, self._written_count = identity, states[0], len(times)
        first, ends, tuned_times, replaces = definitions.retuned.get(identity, (None, states[1:], times, len(times)))
        if replaces == len(times):
            states, times = [first or states[0], *ends], tuned_times
        super().__init__(identity[0], states, times, shown_props)

    def apply(self) -> None:
        first, *ends = [dict(state) for state in self.states]
        # A change often starts from wherever its screen is, so that is left to the script unless it has been tuned.
        definitions.retuned[self._identity] = (None if first == self._written_first else first, ends,
                                               list(self.times), self._written_count)

    def python_lines(self) -> list[str]:
        self.apply()
        return [_retune_line(identity) for identity in definitions.retuned if identity[0] == self.name]


def all_motions() -> list[Motion]:
    motions: list[Motion] = [ScreenMotion("pause_screen", sliding.pause_screen)]
    if not config.brings_own_look:
        motions.append(ScreenMotion("history", sliding.history))
    own = [ScriptMotion(identity) for identity in runtime.recent_changes
           if identity[1] and identity[0] not in ("pause", "history")]
    for number, motion in enumerate(own):
        if earlier := sum(other.name == motion.name for other in own[:number]):
            motion.title = f"{motion.name} {earlier + 1}"
    return [motion for motion in (*motions, *own) if motion.keys]
