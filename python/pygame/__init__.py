"""The part of pygame that games' own displayables use: constants, `Rect`, events, and the state of the input."""

import functools
import sys

from emaki.graphics.stand_in import missing_attribute
from emaki.core.color import Color as _Color
from pygame import event, key, locals, mouse, scrap, time
from pygame.locals import *  # noqa: F401,F403
from pygame.rect import Rect  # noqa: F401

constants = locals
SCRAP_TEXT = scrap.SCRAP_TEXT


def Color(*parts: object) -> _Color:
    return _Color(parts if len(parts) > 1 else parts[0])


def init() -> None:
    """The engine has set everything up."""


import_as_pygame = init


def _missing(module: str, name: str) -> object:
    return missing_attribute(f"{module}.{name}")


for _module in (sys.modules[__name__], event, key, mouse, time):
    vars(_module)["__getattr__"] = functools.partial(_missing, _module.__name__)

# Games import it under both names, and must get the same classes.
for _name in ("pygame", "pygame_sdl2"):
    sys.modules[_name] = sys.modules[__name__]
    for _part, _module in dict(event=event, key=key, locals=locals, constants=locals, mouse=mouse, time=time,
                               scrap=scrap, rect=sys.modules["pygame.rect"]).items():
        sys.modules[f"{_name}.{_part}"] = _module
