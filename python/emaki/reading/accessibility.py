"""Carries the player's wishes about text and motion to the engine."""

from __future__ import annotations

import _emaki
from emaki import renpy
from emaki.config import config

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PREFERENCES = ("font_size", "font_line_spacing", "font_kerning", "high_contrast", "font_transform")


def apply_preferences(preferences: Any) -> None:
    _emaki.set_reading_aids(preferences.font_size, preferences.font_line_spacing, preferences.font_kerning,
                            bool(preferences.high_contrast), preferences.font_transform in config.font_transforms)


def transformed_font(name: str) -> str:
    from emaki.display.text import font_name
    font = config.font_transforms[renpy.store._preferences.font_transform](name)
    return font if isinstance(font, str) else font_name(font)


def stilled(transition: Any) -> Any:
    """What stands in for a transition when the player wants less motion."""
    from emaki.display.transitions import Dissolve, Fade, Pause
    return transition if transition is None or isinstance(transition, (Dissolve, Fade, Pause)) else Dissolve(0.3)


def toggle_options(page: str = "accessibility") -> None:
    """A page of the preferences, over whatever is on the screen."""
    if renpy.get_screen("emaki_options"):
        renpy.hide_screen("emaki_options")
    else:
        renpy.show_screen("emaki_options", page, _unsaved=True)
    _emaki.restart()
