"""On a phone that is held upright, the game's picture is at the top, and the engine's screens have the rest too."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.state import definitions
from emaki.interface.look import settings, skin
from emaki.runtime import translation

# A game's own version of one of these is made for its picture, and would be out of step with the rest.
_SCREENS = "say choice input nvl quick_menu main_menu pause history save load preferences".split()


def _may_extend() -> bool:
    return (settings.is_small() and not config.brings_own_look and all(map(_emaki.is_stock_screen, _SCREENS))
            and not (skin.art("textbox") or skin.places_text() or skin.spans_canvas()))


def follow_window() -> None:
    """After init, and whenever the window's size changes."""
    room = 0
    if _may_extend():
        _emaki.open_window()
        width, height = _emaki.window_size()
        if height > width > 0 and config.screen_width > config.screen_height:
            room = int(config.screen_width * min(height / width, 3) - config.screen_height)
    if room != definitions.room_below:
        definitions.room_below = room
        _emaki.set_room_below(room)
        translation.rebuild_gui(definitions.gui_variants)
