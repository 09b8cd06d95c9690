"""Dialogue, menus and reading."""

from __future__ import annotations

from emaki.dialogue.attributes import set_tag_attributes
from emaki.dialogue.character import clear_retain
from emaki.dialogue.choices import Choice, display_menu, get_menu_args
from emaki.dialogue.dialogue_window import shown_window
from emaki.dialogue.modes import get_mode, mode
from emaki.dialogue.say import get_say_attributes, last_say, note_said, say
from emaki.dialogue.side_image import get_say_image_tag, get_side_image
from emaki.preferences import preferences
from emaki.reading.skipping import choice_for_skipping, get_skipping, is_skipping, stop_skipping
from emaki.stores import store

__all__ = ["Choice", "alt", "choice_for_skipping", "clear_retain", "display_menu", "get_menu_args", "get_mode",
           "get_say_attributes", "get_say_image_tag", "get_side_image", "get_skipping", "is_skipping", "last_say",
           "mode", "note_said", "say", "set_tag_attributes", "shown_window", "stop_skipping"]


def alt(s: str, translate: bool = True, force: bool = False) -> None:
    """Has self-voicing say something. With `force` it is said even if self-voicing is off."""
    if s and (force or preferences.self_voicing):
        from emaki.reading import self_voicing
        speak = self_voicing.queue_text if preferences.self_voicing else self_voicing.voice_text
        speak(store.__(s) if translate else s)
