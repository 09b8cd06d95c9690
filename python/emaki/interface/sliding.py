"""The pause and history screens, which move by smooth changes."""

from __future__ import annotations

import math

import _emaki
from emaki.core.notice import game_place
from emaki.core.preferences import preferences
from emaki.core.system import emscripten
from emaki.core.translatable import _
from emaki.interface import sliding_props
from emaki.interface.actions.menu import Help, MainMenu, Quit, ShowMenu
from emaki.persistence.saves import saving
from emaki.runtime import smooth_changes
from emaki.runtime.screens import get_screen, hide_screen, show_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _sin(degrees: float) -> float:
    return math.sin(math.radians(degrees))


def _cos(degrees: float) -> float:
    return math.cos(math.radians(degrees))


def _unless_still(seconds: Any) -> Any:
    return 0 if preferences.reduce_motion else seconds


class SlidingScreen:
    """A modal screen that comes from `pre_start_props` to `start_props`, and leaves through `end_props`."""

    name: str
    items: list[tuple[str, Any]]
    _places: dict[str, Any]
    _rolls_back = False

    def __init__(self, name: str, pre_start_props: Any, start_props: Any, end_props: Any,
                 disappearance_time: Any) -> None:
        vars(self).update(name=name, _places={})
        self.pre_start_props = pre_start_props
        self.start_props = start_props
        self.end_props = end_props
        self.appearance_time = 0.4
        self.disappearance_time = disappearance_time
        self.cur_props: dict[str, Any] = {}
        self._closing = False

    def __setattr__(self, name: str, value: Any) -> None:
        known = [*sliding_props.STATES, *sliding_props.TIMES, "cur_props", *["items"] * (self.name == "pause")]
        # A game may put functions of its own in the place of these.
        if name not in (*known, "_closing", "show", "close", "update"):
            raise AttributeError(f"{self._title()} has no {name!r}.{_emaki.suggestion(name, known)}")
        if name in known and (place := game_place()):
            self._places[name] = place
        vars(self)[name] = sliding_props.with_places(value) if name in sliding_props.STATES else value

    def _title(self) -> str:
        return "pause_screen" if self.name == "pause" else self.name

    def _check(self) -> None:
        sliding_props.check(self._title(), self.name, vars(self), self._places)

    def _is_showing(self) -> bool:
        return get_screen(self.name) is not None

    def _take_pose(self) -> dict[str, Any]:
        """Where it is, in the keys of its states, which may have changed since it began to move."""
        pose = {key: self.cur_props.get(key, value) for key, value in self.start_props.items()}
        self.cur_props.clear()
        return pose

    def show(self) -> None:
        showing = self._is_showing()
        if showing and not self._closing:
            return
        if not showing:
            self._check()
            saving.before_menu()
            self.cur_props.clear()
        first = self._take_pose() if showing else self.pre_start_props
        smooth_changes._start_apart(self.name, first, self.start_props, self.cur_props,
                                    _unless_still(self.appearance_time))
        self._closing = False
        if not showing:
            show_screen(self.name, _unsaved=True)
        _emaki.set_paused(True)

    def close(self) -> None:
        if not self._is_showing() or self._closing:
            return
        smooth_changes._start_apart(self.name, self._take_pose(), self.end_props, self.cur_props,
                                    _unless_still(self.disappearance_time), self._hide)
        self._closing = True

    def update(self) -> None:
        """For its screen to call as it runs."""
        smooth_changes.update(self.name)

    def _hide(self) -> None:
        hide_screen(self.name)
        _emaki.set_paused(pause_screen._is_showing() or history._is_showing())


def _sheet(xpos: float, ypos: float, rotate: int) -> dict[str, Any]:
    return {"xpos": xpos, "xanchor": 0.0, "ypos": ypos, "yanchor": 1.0, "alpha": 1, "rotate": rotate}


def _panel(xanchor: float, alpha: float) -> dict[str, Any]:
    return {"xpos": 0, "xanchor": xanchor, "ypos": 0.5, "yanchor": 0.5, "alpha": alpha}


pause_screen = SlidingScreen("pause", _sheet(0.0, 0.0, 0), _sheet(0.0, 1.0, 0),
                             [_sheet(0.0, 1.0, 15), _sheet(1.0, 2.0 + _sin(15), 15)], [0.2, 0.2])
history = SlidingScreen("history", _panel(1.0, 1.0), _panel(0.0, 1.0), _panel(0.0, 0.0), 0.4)
pause_screen.items = [
    (_("Continue"), pause_screen.close),
    (_("History"), history.show),
    (_("Save"), ShowMenu("save")),
    (_("Load"), ShowMenu("load")),
    (_("Preferences"), ShowMenu("preferences")),
    (_("Help"), Help()),
    (_("Main menu"), MainMenu()),
    *[(_("Quit"), Quit())] * (not emscripten),
]


def check_motions() -> None:
    """At the end of init, so that a mistake does not wait for the player's first Escape."""
    pause_screen._check()
    history._check()
