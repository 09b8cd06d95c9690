"""Transitions that move a scene or its pictures, and mix no pixels."""

from __future__ import annotations

from emaki.core.equality import DictEquality
from emaki.core.stores import store
from emaki.graphics.transform import Transform, _warper, warper_value
from emaki.graphics.transitions import Running, pass_over

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The part of the upper scene that shows, and where, as it starts to come in.
_OPENINGS: dict[str, Any] = {
    "wiperight": ((0, 0, 0, 1), (0, 0)), "wipeleft": ((1, 0, 0, 1), (1, 0)),
    "wipedown": ((0, 0, 1, 0), (0, 0)), "wipeup": ((0, 1, 1, 0), (0, 1)),
    "slideright": ((1, 0, 0, 1), (0, 0)), "slideleft": ((0, 0, 0, 1), (1, 0)),
    "slidedown": ((0, 1, 1, 0), (0, 0)), "slideup": ((0, 0, 1, 0), (0, 1)),
    "irisout": ((0.5, 0.5, 0, 0), (0.5, 0.5))}
# Each is an opening run backwards, with the old scene on top.
_CLOSINGS = {"slideawayright": "slideleft", "slideawayleft": "slideright", "slideawaydown": "slideup",
             "slideawayup": "slidedown", "irisin": "irisout"}
_PUSHES = {"pushright": (1, 0), "pushleft": (-1, 0), "pushdown": (0, 1), "pushup": (0, -1)}
_WHOLE = ((0, 0, 1, 1), (0, 0))
OUTSIDE = {"left": Transform(xpos=0.0, xanchor=1.0), "right": Transform(xpos=1.0, xanchor=0.0),
           "top": Transform(ypos=0.0, yanchor=1.0), "bottom": Transform(ypos=1.0, yanchor=0.0)}


class _Moving(DictEquality):
    """`parameters` are in the order that src/scene/nodes/moving_transitions.cpp reads them."""

    def __init__(self, kind: str, delay: float, *parameters: Any) -> None:
        self.kind = kind
        self.delay = delay
        self.parameters = parameters

    def __call__(self, old_widget: Any = None, new_widget: Any = None) -> Running:
        return Running(self.delay, self.kind, [old_widget, new_widget],
                       {"seconds": self.delay, "parameters": self.parameters})


class CropMove(_Moving):
    def __init__(self, time: float, mode: str = "slideright", startcrop: Any = (0.0, 0.0, 0.0, 1.0),
                 startpos: Any = (0.0, 0.0), endcrop: Any = (0.0, 0.0, 1.0, 1.0), endpos: Any = (0.0, 0.0),
                 topnew: bool = True, **others: Any) -> None:
        pass_over(others)
        if mode in _OPENINGS:
            super().__init__("crop_move", time, *_OPENINGS[mode], *_WHOLE, True)
        elif mode in _CLOSINGS:
            super().__init__("crop_move", time, *_WHOLE, *_OPENINGS[_CLOSINGS[mode]], False)
        elif mode == "custom":
            super().__init__("crop_move", time, startcrop, startpos, endcrop, endpos, topnew)
        else:
            raise ValueError(f"CropMove has no mode {mode!r}: it has {', '.join([*_OPENINGS, *_CLOSINGS])} and custom")


class PushMove(_Moving):
    def __init__(self, time: float, mode: str = "pushright", **others: Any) -> None:
        pass_over(others)
        if mode not in _PUSHES:
            raise ValueError(f"PushMove has no mode {mode!r}: it has {', '.join(_PUSHES)}")
        super().__init__("crop_move", time, *_OPENINGS[mode.replace("push", "slide")], *_WHOLE, True, _PUSHES[mode])


class MoveTransition(_Moving):
    """`enter` and `leave` are transforms that say where, or a number that says how large."""

    def __init__(self, delay: float, *, enter: Any = None, leave: Any = None, old: bool = False,
                 layers: Any = ("master",), time_warp: Any = None, enter_time_warp: Any = None,
                 leave_time_warp: Any = None, **factories: Any) -> None:
        if factories:
            from emaki.graphics.older_moves import OldMoveTransition
            vars(self).update(vars(OldMoveTransition(delay, old=old, layers=layers, **factories)))
            return
        super().__init__("moves", delay, tuple(layers), old, warper_value(time_warp), enter,
                         warper_value(enter_time_warp), leave, warper_value(leave_time_warp))


def _family(prefix: str, delay: float, time_warp: Any = None, in_time_warp: Any = None, out_time_warp: Any = None,
            old: bool = False, layers: Any = ("master",), **_: Any) -> dict[str, Any]:
    shared = dict(old=old, layers=layers, time_warp=time_warp, enter_time_warp=in_time_warp,
                  leave_time_warp=out_time_warp)
    family = {prefix: MoveTransition(delay, **shared)}
    for side, place in OUTSIDE.items():
        family[f"{prefix}in{side}"] = MoveTransition(delay, enter=place, **shared)
        family[f"{prefix}out{side}"] = MoveTransition(delay, leave=place, **shared)
    return family


class define:
    @staticmethod
    def move_transitions(prefix: str, delay: float, *args: Any, **kwargs: Any) -> None:
        vars(store).update(_family(prefix, delay, *args, **kwargs))


STOCK: dict[str, Any] = {
    **{mode: CropMove(1.0, mode) for mode in (*_OPENINGS, *_CLOSINGS)},
    **{mode: PushMove(1.0, mode) for mode in _PUSHES},
    **_family("move", 0.5), **_family("ease", 0.5, _warper.ease, _warper.easein, _warper.easeout),
    "zoomin": MoveTransition(0.5, enter=0), "zoomout": MoveTransition(0.5, leave=0),
    "zoominout": MoveTransition(0.5, enter=0, leave=0)}
