"""Starting a game in the middle."""

from __future__ import annotations

import _emaki
from emaki.core import errors
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.dialogue import dialogue_window
from emaki.runtime.audio import music
from emaki.runtime.flow import has_label
from emaki.runtime.rollback import moments, timeline
from emaki.tools.state import tooling


def warp_to_line(warp_spec: str) -> None:
    """Leaves the game for a new one at a label or a FILE:LINE."""
    if not config.developer:
        raise errors.GameError("only a game in developer mode can start in the middle")
    _emaki.tools.check_place(warp_spec)
    tooling.start_at = warp_spec
    raise errors.FullRestartException()


def start() -> bool:
    """Plays from the place that has been asked for. Returns False at once if there is none."""
    place, tooling.start_at = tooling.start_at, ""
    if not place:
        return False
    music.stop("music", 0)
    dialogue_window.begin_story()
    transitions, vars(preferences)["transitions"] = preferences.transitions, 0
    try:
        snapshot = _emaki.tools.warp(place)
    finally:
        vars(preferences)["transitions"] = transitions
    timeline.start(moments.Timeline())
    timeline.resume(moments.Moment(snapshot), "after_warp" if has_label("after_warp") else "", lambda: None)
    return True
