"""The window's title, its size and place from one run to the next, and the player's wishes about frames."""

from __future__ import annotations

import _emaki
from emaki.config import config
from emaki.stores import store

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


class _Shown:
    title: str | None = None


def _title() -> str:
    subtitle = config.menu_window_subtitle if store._menu or store.main_menu else store._window_subtitle
    return f"{config.window_title or config.name or 'Emaki'}{subtitle or ''}"


def configure() -> None:
    _emaki.configure_window(config.screen_width, config.screen_height, _title(), config.window_icon or "",
                            bool(config.developer), (config.physical_width or 0, config.physical_height or 0),
                            bool(config.gl_resize), bool(config.allow_screensaver))


def begin_interaction() -> None:
    if (title := _title()) == _Shown.title:
        return
    first, _Shown.title = _Shown.title is None, title
    _emaki.set_window_title(title)
    for callback in config.display_start_callbacks if first else ():
        callback()
