"""Starting a game in the middle."""

from __future__ import annotations

import _emaki
from emaki import errors, renpy
from emaki.config import config
from emaki.dialogue import dialogue_window
from emaki.preferences import preferences
from emaki.state import timeline
from emaki.tools import Run


def restart_at(place: str) -> None:
    """Leaves the game for a new one at a label or a FILE:LINE."""
    if not config.developer:
        raise errors.GameError("only a game in developer mode can start in the middle")
    _emaki.tools.check_place(place)
    Run.start_at = place
    raise errors.FullRestartException()


def start() -> None:
    place, Run.start_at = Run.start_at, ""
    renpy.music.stop("music", 0)
    dialogue_window.begin_story()
    transitions, vars(preferences)["transitions"] = preferences.transitions, 0
    try:
        snapshot = _emaki.tools.warp(place)
    finally:
        vars(preferences)["transitions"] = transitions
    timeline.start(timeline.Timeline())
    timeline.resume(timeline.Moment(snapshot), "after_warp" if renpy.has_label("after_warp") else "", lambda: None)
