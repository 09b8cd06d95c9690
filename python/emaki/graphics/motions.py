"""Animations made by a call. The ATL that runs them is in resources/motion.rpy."""

from __future__ import annotations

from emaki.core.equality import DictEquality
from emaki.core.stores import store
from emaki.graphics.base import Stock
from emaki.graphics.images import Flatten
from emaki.graphics.transform import Transform, warper_value
from emaki.graphics.transitions import Running

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FOR_EVER = 10 ** 9


def Move(startpos: Any, endpos: Any, time: float, child: Any = None, repeat: bool = False, bounce: bool = False,
         anim_timebase: bool = False, style: Any = None, time_warp: Any = None, delay: float | None = None,
         **properties: Any) -> Any:
    """A transform, and a transition too. A place is `(xpos, ypos)` or `(xpos, ypos, xanchor, yanchor)`."""
    first, far = (Transform(**properties | dict(zip(("xpos", "ypos", "xanchor", "yanchor"), place)))
                  for place in (startpos, endpos))
    way_back = time / 2 if bounce else 0
    return store._move_between(first, far, first if bounce else far, time - way_back, way_back, warper_value(time_warp),
                               _FOR_EVER if repeat else 1, time if delay is None else delay, child=child)


def Pan(startpos: Any, endpos: Any, time: float, child: Any = None, **options: Any) -> Any:
    """Moves the screen over its child: each place is the child's point at the top left."""
    first, far = ((-place[0], -place[1], 0, 0) for place in (startpos, endpos))
    return Move(first, far, time, child, **options)


def Animation(*args: Any, anim_timebase: bool = True, **properties: Any) -> Stock:
    """Displayables and their seconds in turn. It repeats unless the last has no seconds."""
    if not args:
        raise TypeError("Animation takes displayables, each followed by its seconds")
    return Stock("sequence", args[::2], seconds=args[1::2], repeat=len(args) % 2 == 0, on_tag_clock=anim_timebase,
                 **properties)


class Swing(DictEquality):
    def __init__(self, delay: float = 1.0, vertical: bool = False, reverse: bool = False, background: Any = "#000",
                 flatten: bool = True) -> None:
        quarter = -90 if reverse else 90
        self.delay = delay
        self.turn = (quarter, 0) if vertical else (0, quarter)
        self.background = background
        self.flatten = flatten

    def __call__(self, old_widget: Any = None, new_widget: Any = None) -> Running:
        sides = [Flatten(side) if self.flatten else side for side in (old_widget, new_widget)]
        turning = Transform(store._swing_between(*sides, self.delay / 2, *self.turn), perspective=True)
        return Running(self.delay, "fixed", [self.background, turning], {"style": None})
