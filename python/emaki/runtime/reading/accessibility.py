"""Carries the player's wishes about text, motion and speech to the engine."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.runtime.screens import get_screen, hide_screen, show_screen
from emaki.runtime.translation import translate_now

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PREFERENCES = ("font_size", "font_line_spacing", "font_kerning", "high_contrast", "font_transform")


def apply_preferences(preferences: Any) -> None:
    _emaki.set_reading_aids(preferences.font_size, preferences.font_line_spacing, preferences.font_kerning,
                            bool(preferences.high_contrast), preferences.font_transform in config.font_transforms)


def transformed_font(name: str) -> str:
    from emaki.graphics.text import font_name
    font = config.font_transforms[preferences.font_transform](name)
    return font if isinstance(font, str) else font_name(font)


def stilled(transition: Any) -> Any:
    """What stands in for a transition when the player wants less motion."""
    from emaki.graphics.transitions import Dissolve, Fade, Pause
    return transition if transition is None or isinstance(transition, (Dissolve, Fade, Pause)) else Dissolve(0.3)


def toggle_options(page: str = "accessibility") -> None:
    """A page of the preferences, over whatever is on the screen."""
    if get_screen("emaki_options"):
        hide_screen("emaki_options")
    else:
        show_screen("emaki_options", page, _unsaved=True)
    _emaki.restart()


def alt(s: str, translate: bool = True, force: bool = False) -> None:
    """Has self-voicing say something. With `force` it is said even if self-voicing is off."""
    if s and (force or preferences.self_voicing):
        from emaki.runtime.reading import self_voicing
        speak = self_voicing.queue_text if preferences.self_voicing else self_voicing.voice_text
        speak(translate_now(s) if translate else s)
