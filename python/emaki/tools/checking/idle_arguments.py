"""The arguments that change something in Ren'Py, and that Emaki accepts and ignores."""

from __future__ import annotations

import ast
from typing import Any, Iterator, NamedTuple


class Idle(NamedTuple):
    name: str
    position: int | None  # None if it can only be given by its name.
    harmless: tuple[Any, ...]  # The values that ask for what Emaki does anyway.


_CHANNEL = [Idle("stop_on_mute", 3, (False,)), Idle("framedrop", 9, (True,))]

BY_FUNCTION = {
    "anim.Blink": [Idle("offset", 7, (0,)), Idle("anim_timebase", 8, (False,))],
    "anim.SMAnimation": [Idle("showold", None, (False,)), Idle("anim_timebase", None, (True,)),
                         Idle("delay", None, (None,))],
    "AlphaBlend": [Idle("alpha", 3, (True,))],
    "Flatten": [Idle("drawable_resolution", 1, (True,))],
    "GamepadExists": [Idle("developer", 0, (False,))],
    "Move": [Idle("anim_timebase", 6, (False,))],
    "SpriteManager": [Idle("ignore_time", 3, (False,))],
    "renpy.get_displayable": [Idle("base", 3, (False,))],
    "renpy.list_files": [Idle("common", 0, (False,))],
    "renpy.loadable": [Idle("tl", 2, (True,))],
    "renpy.movie_start_displayable": [Idle("size", 1, (None,))],
    "renpy.movie_stop": [Idle("clear", 0, (True,)), Idle("only_fullscreen", 1, (False,))],
    "renpy.music.register_channel": _CHANNEL,
    "renpy.sound.register_channel": _CHANNEL,
    "ui.interact": [Idle("mouse", None, ("default",))],
}


def given_in(call: ast.Call, function: str) -> Iterator[str]:
    for idle in BY_FUNCTION.get(function, ()):
        value = next((each.value for each in call.keywords if each.arg == idle.name), None)
        if idle.position is not None and idle.position < len(call.args):
            value = call.args[idle.position]
        if value is not None and not (isinstance(value, ast.Constant) and value.value in idle.harmless):
            yield idle.name
