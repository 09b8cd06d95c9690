"""Zooms and other motions from before ATL. Each is a transform."""

from __future__ import annotations

import functools
import math

import _emaki
from emaki.core.color import between
from emaki.core.config import config
from emaki.core.equality import DictEquality
from emaki.core.units import absolute
from emaki.graphics.transform import Transform

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Course(DictEquality):
    """A transform's function, which sets the properties that `at(done)` gives."""

    def __init__(self, seconds: float, at: Any, repeat: bool, bounce: bool, time_warp: Any) -> None:
        self.seconds = seconds
        self.at = at
        self.repeat = repeat
        self.bounce = bounce
        self.time_warp = time_warp

    def __call__(self, transform: Any, st: float, at: float) -> float | None:
        rounds = st / self.seconds if self.seconds > 0 else 1.0
        done = rounds % 1 if self.repeat else min(rounds, 1.0)
        done = self.time_warp(done) if self.time_warp else done
        for name, value in self.at(1 - abs(2 * done - 1) if self.bounce else done).items():
            setattr(transform, name, value)
        return 0 if self.repeat or rounds < 1 else None


class _Between(DictEquality):
    def __init__(self, **ends: Any) -> None:
        self.ends = ends

    def __call__(self, done: float) -> dict[str, Any]:
        return {name: tuple(map(round, between(start, end, done))) if isinstance(start, (tuple, list))
                else start + (end - start) * done for name, (start, end) in self.ends.items()}


class _Placed(DictEquality):
    def __init__(self, function: Any, *more: Any) -> None:
        self.function = function
        self.more = more

    def __call__(self, done: float) -> dict[str, Any]:
        return dict(zip(("xpos", "ypos", "xanchor", "yanchor"), self.function(done, *self.more)))


def _transform(at: Any, time: float, child: Any = None, repeat: bool = False, bounce: bool = False,
               time_warp: Any = None, anim_timebase: bool = False, bilinear: bool = True, opaque: bool = True,
               style: Any = None, **properties: Any) -> Transform:
    return Transform(child, _Course(time, at, repeat, bounce, time_warp), **properties)


class Motion(Transform):
    """A transition too. With `add_sizes`, `function` is also given the sizes of the screen and of the child."""

    def __init__(self, function: Any, period: float, child: Any = None, new_widget: Any = None, old_widget: Any = None,
                 add_sizes: bool = False, delay: float | None = None, **options: Any) -> None:
        self._recipe = function, period, dict(options, add_sizes=add_sizes, delay=delay)
        room = config.screen_width, config.screen_height
        sizes = []
        if add_sizes:
            sizes = [room + (room if child is None else tuple(map(int, _emaki.measure(child, *room)[1:3])))]
        made = _transform(_Placed(function, *sizes), period, new_widget if child is None else child, **options)
        super().__init__(made.child, delay=period if delay is None else delay, **made._properties)

    def __call__(self, child: Any = None, take_state: bool = True, *, old_widget: Any = None,
                 new_widget: Any = None) -> Any:
        function, period, options = self._recipe
        return Motion(function, period, self.child if child is None else child, new_widget, **options)


class _Orbit(DictEquality):
    def __init__(self, start: float, end: float, centre: Any, arm: Any, cor: Any) -> None:
        self.degrees = start, end
        self.centre = centre
        self.arm = arm
        self.cor = cor

    def __call__(self, done: float) -> tuple[Any, ...]:
        turn = math.radians(self.degrees[0] + (self.degrees[1] - self.degrees[0]) * done)
        place = complex(*self.centre) + complex(*self.arm) * complex(math.cos(turn), math.sin(turn))
        return absolute(place.real), absolute(place.imag), *self.cor


def _in_pixels(point: Any, size: Any) -> list[float]:
    return [value * whole if type(value) is float else value for value, whole in zip(point, size)]


def _revolving(start: float, end: float, time: float, child: Any, around: Any = (0.5, 0.5), cor: Any = (0.5, 0.5),
               pos: Any = None, **options: Any) -> Motion:
    room = config.screen_width, config.screen_height
    placed = child if pos is None else Transform(child, **dict(zip(("xpos", "ypos", "xanchor", "yanchor"), pos)))
    _, width, height, *corner = _emaki.measure(placed, *room)
    centre = _in_pixels(around, room)
    arm = [edge + inside - middle for edge, inside, middle in zip(corner, _in_pixels(cor, (width, height)), centre)]
    return Motion(_Orbit(start, end, centre, arm, cor), time, child, **options)


def Revolve(start: float, end: float, time: float, child: Any = None, **options: Any) -> Any:
    """Carries the point `cor` of a displayable clockwise about `around`, from where the displayable places itself."""
    if child is None:
        return functools.partial(_revolving, start, end, time, **options)
    return _revolving(start, end, time, child, **options)


def Alpha(start: float, end: float, time: float, child: Any = None, **options: Any) -> Transform:
    return _transform(_Between(alpha=(start, end)), time, child, **options)


def FactorZoom(start: float, end: float, time: float, child: Any = None, **options: Any) -> Transform:
    return _transform(_Between(zoom=(start, end)), time, child, **options)


def SizeZoom(start: Any, end: Any, time: float, child: Any = None, **options: Any) -> Transform:
    return _transform(_Between(xysize=(start, end)), time, child, **options)


def Zoom(size: Any, start: Any, end: Any, time: float, child: Any = None, **options: Any) -> Transform:
    """Scales to `size` a rectangle of the child that moves from `start` to `end`."""
    return _transform(_Between(crop=(start, end)), time, child, xysize=tuple(size), **options)


def RotoZoom(rot_start: float, rot_end: float, rot_delay: float, zoom_start: float, zoom_end: float, zoom_delay: float,
             child: Any = None, **options: Any) -> Transform:
    """The turn and the zoom share the longer of their delays."""
    shared = {name.removeprefix("rot_").removeprefix("zoom_"): value for name, value in options.items()}
    return _transform(_Between(rotate=(rot_start, rot_end), zoom=(zoom_start, zoom_end)), max(rot_delay, zoom_delay),
                      child, **shared)
