"""The window's size and place from one run to the next, and the player's wishes about frames."""

from __future__ import annotations

import _emaki
from emaki.config import config

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def restore(preferences: Any) -> None:
    """After init, before the window opens. A size that was chosen for another canvas is forgotten."""
    if preferences.gl_tearing:
        _emaki.allow_tearing()
    if preferences.window_canvas != (config.screen_width, config.screen_height):
        preferences.window_size = preferences.window_position = None
    if preferences.window_position:
        _emaki.reopen_window_at((*preferences.window_position, *(preferences.window_size or (0, 0))),
                                bool(preferences.restore_window_position))


def remember(preferences: Any, resized: bool) -> None:
    """Until the player resizes the window, its size is left to the game's params.conf."""
    if box := _emaki.window_box():
        preferences.window_canvas = (config.screen_width, config.screen_height)
        preferences.window_position = tuple(box[:2])
        if resized:
            preferences.window_size = tuple(box[2:])
