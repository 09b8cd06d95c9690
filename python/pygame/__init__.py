"""The part of pygame that games' own displayables use: constants, `Rect`, events, and the state of the input."""

import sys

from pygame import event, key, locals, mouse, scrap, time
from pygame.locals import *  # noqa: F401,F403
from pygame.rect import Rect  # noqa: F401

constants = locals
SCRAP_TEXT = scrap.SCRAP_TEXT

# Games import it under both names, and must get the same classes.
for _name in ("pygame", "pygame_sdl2"):
    sys.modules[_name] = sys.modules[__name__]
    for _part, _module in dict(event=event, key=key, locals=locals, constants=locals, mouse=mouse, time=time,
                               scrap=scrap, rect=sys.modules["pygame.rect"]).items():
        sys.modules[f"{_name}.{_part}"] = _module
