"""How a move was described before `MoveTransition` took transforms."""

from __future__ import annotations

from emaki.core.equality import DictEquality
from emaki.graphics.moves import MoveTransition
from emaki.graphics.transform import Transform

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class MoveFactory(DictEquality):
    """`end` is what `MoveTransition` takes as `enter` or `leave`."""

    end: Any = None

    def __init__(self, time_warp: Any = None, **options: Any) -> None:
        self.time_warp = time_warp


class MoveIn(MoveFactory):
    """`pos` is an xpos, a ypos, an xanchor and a yanchor. Where one is None, the picture keeps its own."""

    def __init__(self, pos: Any, **options: Any) -> None:
        super().__init__(**options)
        given = zip(("xpos", "ypos", "xanchor", "yanchor"), pos)
        self.end = Transform(**{name: value for name, value in given if value is not None})


MoveOut = MoveIn


class ZoomInOut(MoveFactory):
    """One end is taken to be the picture's own size."""

    def __init__(self, start: float, end: float, **options: Any) -> None:
        super().__init__(**options)
        self.end = max(start, end, key=lambda zoom: abs(zoom - 1))


def OldMoveTransition(delay: float, factory: Any = None, enter_factory: Any = None, leave_factory: Any = None,
                      old: bool = False, layers: Any = ("master",)) -> MoveTransition:
    moving, entering, leaving = (each or MoveFactory() for each in (factory, enter_factory, leave_factory))
    if not all(isinstance(each, MoveFactory) for each in (moving, entering, leaving)):
        raise TypeError("a move's factories are MoveFactory, MoveIn, MoveOut and ZoomInOut")
    return MoveTransition(delay, enter=entering.end, leave=leaving.end, old=old, layers=layers,
                          time_warp=moving.time_warp, enter_time_warp=entering.time_warp,
                          leave_time_warp=leaving.time_warp)
