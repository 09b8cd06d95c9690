"""Input events in pygame's form, for an author's own displayables and keymaps."""

from __future__ import annotations

import _emaki
from emaki.actions.running import run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Keymap", "map_event"]


# The keys that type, in the order of their scancodes, which start at 4. Any other key's code holds its scancode.
_TYPING_KEYS = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\b\t -=[]\\#;'`,./"
_NOT_TYPING = 1 << 30
# Where the mouse was before its last move, and where it is.
_mouse_trail = [(0, 0), (0, 0)]


def _scancode(key: int) -> int:
    """As on a US keyboard."""
    if key & _NOT_TYPING:
        return key - _NOT_TYPING
    return _TYPING_KEYS.index(chr(key)) + 4 if chr(key) in _TYPING_KEYS else 0


def _last_move(x: int, y: int) -> tuple[int, int]:
    if (x, y) != _mouse_trail[1]:
        _mouse_trail[:] = _mouse_trail[1], (x, y)
    return x - _mouse_trail[0][0], y - _mouse_trail[0][1]


def to_pygame(fields: Any) -> Any:
    """None stands for the passing of time."""
    import pygame
    if fields is None:
        return pygame.event.Event(pygame.USEREVENT, _fields=None)
    kind, x, y, button, key, modifiers, repeat, text, names = fields
    kinds = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.KEYUP,
             pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.USEREVENT + 1)
    return pygame.event.Event(kinds[kind], pos=(x, y), button=button, buttons=_emaki.mouse_buttons(), key=key,
                              mod=modifiers, repeat=repeat, unicode=text, text=text, eventnames=names, _fields=fields,
                              scancode=_scancode(key), rel=_last_move(x, y), touch=False)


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
