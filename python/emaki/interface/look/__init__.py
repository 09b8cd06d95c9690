"""`emaki.look`: the colours, lengths, shapes and lists of the engine's own screens. See docs/interface.md."""

from __future__ import annotations

from emaki.core.config import config
from emaki.interface.look import contents, settings
from emaki.interface.look.contents import background, fonts, history_lines, languages, save_pages, slots
from emaki.interface.look.contents import reading_time, thumbnail_size, wants_quick_menu
from emaki.interface.look.settings import fit, height, is_small, menu_size, px, room_below
from emaki.interface.look.shapes import circle, gradient, outlined, panel, rectangle, rounded, switch, tint, translucent
from emaki.interface.menu_helpers import PadTyping, choose_next, chosen, controls, gestures, nudge, reveal_focus
from emaki.interface.sliding import history, pause_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["PadTyping", "background", "choose_next", "chosen", "circle", "controls", "fit", "fonts", "gestures",
           "gradient", "height", "history", "history_lines", "is_narrow", "is_small", "languages", "menu_size", "nudge",
           "outlined", "panel", "pause_screen", "px", "quick_buttons", "reading_time", "rectangle", "reveal_focus",
           "room_below", "rounded", "save_pages", "slots", "switch", "thumbnail_size", "tint", "translucent",
           "wants_quick_menu"]


def is_narrow() -> bool:
    return bool(config.screen_width < (900 if is_small() else 1000) * settings.scale())


def __getattr__(name: str) -> Any:
    """Each variable of `gui` that the interface reads, with its default."""
    if name == "quick_buttons":  # It follows `config.variants`, which init code may change.
        return contents.quick_buttons()
    try:
        return settings.variable(name)
    except KeyError:
        raise AttributeError(f"emaki.look has no {name!r}") from None
