"""The window: its title, size and place, and the player's wishes about frames."""

from __future__ import annotations

import _emaki
from emaki.core.color import Color
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.core.stores import store
from emaki.runtime.state import runtime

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


def _title() -> str:
    subtitle = config.menu_window_subtitle if store._menu or store.main_menu else store._window_subtitle
    return f"{config.window_title or config.name or 'Emaki'}{subtitle or ''}"


def configure() -> None:
    _emaki.configure_window(config.screen_width, config.screen_height, _title(), config.window_icon or "",
                            bool(config.developer), (config.physical_width or 0, config.physical_height or 0),
                            bool(config.gl_resize), bool(config.allow_screensaver), Color(config.gl_clear_color)[:3])


def begin_interaction() -> None:
    if (title := _title()) == runtime.window_title:
        return
    first, runtime.window_title = runtime.window_title is None, title
    _emaki.set_window_title(title)
    for callback in config.display_start_callbacks if first else ():
        callback()


def set_fullscreen(fullscreen: bool) -> None:
    preferences.fullscreen = fullscreen
    _emaki.set_fullscreen(fullscreen)
    _emaki.restart()


def follow_fullscreen() -> None:
    """The window manager has keys and buttons of its own for it."""
    if bool(preferences.fullscreen) != _emaki.is_fullscreen():
        preferences.fullscreen = _emaki.is_fullscreen()


def get_physical_size() -> tuple[int, int]:
    return _emaki.window_size()


def set_physical_size(size: Any) -> None:
    set_fullscreen(False)
    _emaki.resize_window(int(size[0]), int(size[1]))


def iconify() -> None:
    _emaki.minimize_window()


def toggle_fullscreen() -> None:
    set_fullscreen(not _emaki.is_fullscreen())


def reset_physical_size() -> None:
    set_physical_size((config.physical_width or config.screen_width,
                       config.physical_height or config.screen_height))


def get_refresh_rate(precision: int = 5) -> float:
    return float(round((_emaki.refresh_rate() or 60) / precision) * precision)


def get_renderer_info() -> dict[str, Any]:
    return dict(renderer="gles2", resizable=bool(config.gl_resize), additive=True, model=True)


def can_fullscreen() -> bool:
    return True
