"""Tuning a smooth change by hand, on the game's own screens."""

from __future__ import annotations

import os

import _emaki
from emaki.core.config import config
from emaki.core.units import absolute
from emaki.persistence import disk
from emaki.runtime.events import get_mouse_pos
from emaki.runtime.screens import get_screen
from emaki.tools.panels import curves
from emaki.tools.panels.atl_tuner import AtlTuner, game_transforms
from emaki.tools.panels.motions import EASING, Motion, all_motions, easing_name
from emaki.tools.panels.panel import Tool
from emaki.tools.panels.sliders import Slider, easing_choices, span_of, time_span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HEADER = "# Written by the motion tuner, which replaces this file.\n"
_PAUSE_BETWEEN_LOOPS = 0.6
_GRAPH_SIZE = (368, 72)
_CURVE_SIDE = 84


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
        self.atl: AtlTuner | None = None
        self.transforms: list[tuple[str, str, int]] = []
        self.lists_transforms = False
        self._grip: tuple[tuple[int, int], dict[str, Any]] | None = None  # The mouse and the state when a drag began.

    def opened(self) -> None:
        self.motions, self.transforms = all_motions(), game_transforms()
        showing = [motion for motion in self.motions if _is_showing(motion)]
        last = [motion for motion in self.motions if motion.title == self._title]
        self.choose((last if set(last) & set(showing) else showing[::-1] or last or self.motions)[0])

    def closed(self) -> None:
        if self.motion:
            self.motion.end_preview()
        if self.atl:
            self.atl.end_preview()
        self.motion = self.atl = self.playing_since = self._grip = None

    def toggle_list(self) -> None:
        self.lists_transforms, self.transforms = not self.lists_transforms, game_transforms()

    def choose_transform(self, name: str, file: str, line: int) -> None:
        try:
            atl = AtlTuner(name, file, line)
        except (OSError, ValueError) as error:
            self.message = f"Not opened: {getattr(error, 'strerror', error)}."
            return
        self.closed()
        self.atl, self.lists_transforms, self.message = atl, False, ""
        atl.replay()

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

    def add_state(self) -> None:
        self.state = self._motion.add_state(self.state)
        self._edited()

    def remove_state(self) -> None:
        self._motion.remove_state(self.state)
        self.state = min(self.state, len(self._motion.states) - 1)
        self._edited()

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

    # Dragging the screen itself.

    def _drag_keys(self) -> list[str | None]:
        known = [*self._motion.keys, *self._motion.addable]
        return [next((key for kind in ("pos", "offset", "align", "") if (key := axis + kind) in known), None)
                for axis in "xy"]

    @property
    def is_dragging(self) -> bool:
        return self._grip is not None

    def begin_drag(self) -> None:
        self.playing_since = None
        self._grip = get_mouse_pos(), dict(self._motion.states[self.state])
        self._redraw()

    def follow_drag(self) -> None:
        if self._grip is None:
            return
        (start, before), sides = self._grip, (config.screen_width, config.screen_height)
        for key, was, now, side in zip(self._drag_keys(), start, get_mouse_pos(), sides):
            if key is None or (now == was and key not in self._motion.keys):
                continue
            if key not in self._motion.keys:
                self.add_key(key)
            value = before.get(key, self._motion.addable.get(key))
            # Its type says whether it is pixels or a share of the room.
            is_share = type(value) is float and key[1:] in ("pos", "align")
            moved = round(value + (now - was) / side, 3) if is_share else type(value)(float(value) + now - was)
            self._motion.states[self.state][key] = moved
        self._edited()

    def end_drag(self) -> None:
        self.follow_drag()
        self._grip = None

    # The chosen state.

    @property
    def time_slider(self) -> Slider:
        def set_time(seconds: float) -> None:
            self._motion.times[self.state - 1] = float(seconds)
            self._edited()

        return Slider(self._motion.times[self.state - 1], time_span(max(self._motion.first_times)), set_time)

    def slider(self, key: str) -> Slider:
        state, first_values = self._motion.states[self.state], self._motion.first_values(key)
        span = span_of(key, first_values)

        def set_value(value: float) -> None:
            # Its type says whether a position is pixels or a share of the room.
            state[key] = round(value) if span[2] == 1 else float(value)
            if any(isinstance(each, absolute) for each in first_values) and span[2] == 1:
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
        return easing_choices(self._easing_of(self.key))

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
