"""Tuning a smooth change by hand, on the game's own screens."""

from __future__ import annotations

import os

import _emaki
from emaki.core.config import config
from emaki.core.state import definitions
from emaki.core.units import absolute
from emaki.interface.controls.adjustment import Adjustment
from emaki.interface.controls.values import BarValue
from emaki.persistence import disk
from emaki.runtime.screens import get_screen
from emaki.tools.panels import curves
from emaki.tools.panels.motions import EASING, Motion, all_motions, easing_name
from emaki.tools.panels.panel import Tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_HEADER = "# Written by the motion tuner, which replaces this file.\n"
_PAUSE_BETWEEN_LOOPS = 0.6
_WAYS = ("easein", "easeout", "ease")
_SHAPES = ("sine", "quad", "cubic", "quart", "quint", "expo", "circ", "back", "elastic", "bounce")
_GRAPH_SIZE = (368, 72)
_CURVE_SIDE = 84


class Slider(BarValue):
    def __init__(self, value: float, span: tuple[float, float, float], changed: Callable[[float], None]) -> None:
        """`span` is the lowest value, the highest and the step."""
        self._value, self._span, self._changed = value, span, changed

    def get_adjustment(self) -> Adjustment:
        low, high, step = self._span

        def moved(steps: int) -> None:
            self._changed(round(low + steps * step, 4))
            _emaki.restart()

        return Adjustment(round((high - low) / step), round((self._value - low) / step), 1, 0, moved)


def _span(key: str, values: list[Any]) -> tuple[float, float, float]:
    """It is made from the values at first, so that it stands still under a dragged thumb."""
    is_share = any(type(value) is float for value in values)
    side = config.screen_height if key.startswith("y") else config.screen_width
    if key == "alpha":
        low, high, step = 0.0, 1.0, 0.01
    elif key.endswith("zoom"):
        low, high, step = 0, 3, 0.01
    elif key == "rotate":
        low, high, step = -180, 180, 1
    elif key[1:] in ("pos", "anchor"):
        low, high, step = (-1, 2, 0.01) if is_share else (-side, side, 1)
    else:
        reach = 2 * max(1 if is_share else 50, *(round(abs(float(value))) for value in values))
        low, high, step = -reach, reach, 0.01 if is_share else 1
    least, most = min(map(float, values)), max(map(float, values))
    return low if least >= low else least // 1 - 1, high if most <= high else most // 1 + 1, step


class Tuner(Tool):
    name = "tuner"
    graph_size, curve_side = _GRAPH_SIZE, _CURVE_SIDE

    def __init__(self) -> None:
        super().__init__()
        self.motion: Motion | None = None
        self.motions: list[Motion] = []
        self.state, self.key, self.time = 1, "", 0.0
        self.playing_since: float | None = None
        self._title = ""

    def opened(self) -> None:
        self.motions = all_motions()
        showing = [motion for motion in self.motions if _is_showing(motion)]
        last = [motion for motion in self.motions if motion.title == self._title]
        self.choose((last if set(last) & set(showing) else showing[::-1] or last or self.motions)[0])

    def closed(self) -> None:
        if self.motion:
            self.motion.end_preview()
        self.motion, self.playing_since = None, None

    def choose(self, motion: Motion) -> None:
        self.closed()
        self.motion, self.message = motion, ""
        if self._title != motion.title or self.key not in motion.keys or self.state >= len(motion.states):
            self.state = 1
            self.key = next((key for key in motion.keys if motion.states[0][key] != motion.states[1][key]),
                            motion.keys[0])
        self._title = motion.title
        motion.begin_preview()
        self.choose_state(self.state)

    @property
    def _motion(self) -> Motion:
        assert self.motion
        return self.motion

    @property
    def numbered_states(self) -> list[tuple[int, str]]:
        return list(enumerate(self._motion.captions))

    def choose_state(self, state: int) -> None:
        self.state = state
        self._redraw()

    def choose_key(self, key: str) -> None:
        self.key = key
        self._redraw()

    def _redraw(self) -> None:
        motion = self._motion
        self.graph = curves.course(motion, self.key, *_GRAPH_SIZE)
        self.curve = curves.easing_curve(motion.easing(self.state, self.key), _CURVE_SIDE)
        if self.playing_since is None:
            self.time = motion.time_of(self.state)
            motion.pose(*((self.state - 1, 1) if self.state else (0, 0)))

    def _edited(self) -> None:
        self.message = ""
        self._motion.apply()
        self._redraw()

    # Playing and scrubbing.

    def toggle_loop(self) -> None:
        self.playing_since = _emaki.now() if self.playing_since is None else None

    def tick(self) -> None:
        if self.playing_since is not None:
            duration = self._motion.duration
            self._go_to(min((_emaki.now() - self.playing_since) % (duration + _PAUSE_BETWEEN_LOOPS), duration))

    def _go_to(self, time: float) -> None:
        self.time = time
        self._motion.pose(*self._motion.leg_at(time))

    @property
    def share(self) -> float:
        return min(self.time / (self._motion.duration or 1), 1.0)

    @property
    def scrubber(self) -> Slider:
        def scrub(share: float) -> None:
            self.playing_since = None
            self._go_to(share * self._motion.duration)

        return Slider(self.share, (0, 1, 0.005), scrub)

    # The chosen state.

    @property
    def time_slider(self) -> Slider:
        def set_time(seconds: float) -> None:
            self._motion.times[self.state - 1] = float(seconds)
            self._edited()

        longest = max(2, 2 * (self._motion.first_times[self.state - 1] // 1 + 1))
        return Slider(self._motion.times[self.state - 1], (0, longest, 0.01), set_time)

    def slider(self, key: str) -> Slider:
        state, first_values = self._motion.states[self.state], self._motion.first_values(key)
        span = _span(key, first_values)

        def set_value(value: float) -> None:
            # Its type says whether a position is pixels or a share of the room.
            state[key] = round(value) if span[2] == 1 else float(value)
            if isinstance(first_values[self.state], absolute):
                state[key] = absolute(value)
            self.key = key
            self._edited()

        return Slider(float(state[key]), span, set_value)

    @property
    def rows(self) -> list[tuple[str, Slider, str, str]]:
        """Each prop with its slider, its value and its easing."""
        state = self._motion.states[self.state]
        return [(key, self.slider(key), format(state[key], ".2f" if isinstance(state[key], float) else "d"),
                 self._easing_of(key) if self.state else "") for key in self._motion.keys]

    @property
    def absent_keys(self) -> list[str]:
        return [key for key in self._motion.addable if key not in self._motion.keys]

    def add_key(self, key: str) -> None:
        for state in self._motion.states:
            state[key] = self._motion.addable[key]
        self.key = key
        self._edited()

    def _easing_of(self, key: str) -> str:
        return easing_name(self._motion.easing(self.state, key)) or "a function"

    @property
    def easings(self) -> list[list[tuple[str, str, bool]]]:
        """Rows of choices: each has a caption, the easing that it gives, and whether it is chosen."""
        now = self._easing_of(self.key)
        way, _, shape = now.partition("_")
        eased = way in _WAYS and now not in definitions.warpers

        def joined(way: str, shape: str) -> str:
            return way if shape in ("", "sine") else f"{way}_{shape}"

        ways = [("linear", "linear"), *((each, joined(each, shape if eased else "")) for each in _WAYS),
                *((each, each) for each in definitions.warpers)]
        shapes = [(each, joined(way if eased else _WAYS[0], each)) for each in _SHAPES]
        return [[(caption, easing, easing == now) for caption, easing in row] for row in (ways, shapes)]

    def set_easing(self, easing: str) -> None:
        state = self._motion.states[self.state]
        state[self.key + EASING] = easing
        if easing == "linear":
            del state[self.key + EASING]
        self._edited()

    # The result.

    def reset(self) -> None:
        self._motion.reset()
        self._motion.apply()
        self.choose(self._motion)

    def copy_script(self) -> None:
        try:
            self.copy(self._motion.script())
        except ValueError as error:
            self.message = f"Not copied: {error}."

    @property
    def file_name(self) -> str:
        return disk.file_name(f"tuned_{self._motion.name}.rpy")

    def write(self) -> None:
        path = os.path.join(config.gamedir, self.file_name)
        try:
            if os.path.exists(path):
                with open(path, "rb") as file:
                    if _HEADER.strip().encode() not in file.readline():
                        raise ValueError(f"{self.file_name} is not the tuner's own")
            disk.write(path, (_HEADER + self._motion.script()).encode())
            self.message = f"Wrote {self.file_name}."
        except (OSError, ValueError) as error:
            self.message = f"Not written: {getattr(error, 'strerror', error)}."


def _is_showing(motion: Motion) -> bool:
    return get_screen(motion.name) is not None


tool = Tuner()
