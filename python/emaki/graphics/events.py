"""Input events in pygame's form, for an author's own displayables and keymaps."""

from __future__ import annotations

import _emaki
from emaki.core.action import run
from emaki.graphics.state import drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The keys that type, in the order of their scancodes, which start at 4. Any other key's code holds its scancode.
_TYPING_KEYS = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\b\t -=[]\\#;'`,./"
_NOT_TYPING = 1 << 30
_TIME_EVENT = 0x8000
# SDL's numbers for the engine's kinds: motion, button down and up, key down and up, text, composition, a named event.
_EVENT_TYPES = (0x400, 0x401, 0x402, 0x300, 0x301, 0x303, 0x302, _TIME_EVENT + 1)


class Event:
    """A `type`, and whatever fields are given."""

    def __init__(self, type: int, dict: Any = None, **fields: Any) -> None:
        self.__dict__.update(dict or {}, **fields)
        self.type = type

    if TYPE_CHECKING:
        def __getattr__(self, name: str) -> Any: ...

    _type = property(lambda self: self.type)

    @property
    def dict(self) -> Any:
        return self.__dict__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.__dict__ == other.__dict__

    def __repr__(self) -> str:
        return f"<Event {self.__dict__}>"


def _scancode(key: int) -> int:
    """As on a US keyboard."""
    if key & _NOT_TYPING:
        return key - _NOT_TYPING
    return _TYPING_KEYS.index(chr(key)) + 4 if chr(key) in _TYPING_KEYS else 0


def _last_move(x: int, y: int) -> tuple[int, int]:
    if (x, y) != drawing.mouse_trail[1]:
        drawing.mouse_trail[:] = drawing.mouse_trail[1], (x, y)
    return x - drawing.mouse_trail[0][0], y - drawing.mouse_trail[0][1]


def to_pygame(fields: Any) -> Any:
    """None stands for the passing of time."""
    if fields is None:
        return Event(_TIME_EVENT, _fields=None)
    kind, x, y, button, key, modifiers, repeat, text, names = fields
    return Event(_EVENT_TYPES[kind], pos=(x, y), button=button, buttons=_emaki.mouse_buttons(), key=key,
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
