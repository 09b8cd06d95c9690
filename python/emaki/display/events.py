"""Input events in pygame's form, for an author's own displayables and keymaps."""

from __future__ import annotations

import _emaki
from emaki.actions.running import run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Keymap", "map_event"]


def to_pygame(fields: Any) -> Any:
    """None stands for the passing of time."""
    import pygame
    if fields is None:
        return pygame.event.Event(pygame.USEREVENT, _fields=None)
    kind, x, y, button, key, modifiers, repeat, text, names = fields
    kinds = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.KEYUP,
             pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.USEREVENT + 1)
    return pygame.event.Event(kinds[kind], pos=(x, y), button=button, buttons=_emaki.mouse_buttons(), key=key,
                              mod=modifiers, repeat=repeat, unicode=text, text=text, eventnames=names, _fields=fields)


def map_event(ev: Any, keysym: Any) -> bool:
    fields = getattr(ev, "_fields", None)
    return fields is not None and _emaki.event_matches(fields, keysym)


class Keymap:
    """For `config.underlay`: runs an action for each named key that nothing else has used."""

    def __init__(self, **actions: Any) -> None:
        self.keymap = actions

    def answer(self, fields: Any) -> tuple[bool, Any]:
        for name, action in self.keymap.items():
            if _emaki.event_matches(fields, name):
                return True, run(action)
        return False, None
