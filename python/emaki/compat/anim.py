"""The `anim` namespace: animations from before ATL."""

from __future__ import annotations

import random

from emaki.core.stores import store
from emaki.graphics.base import Stock
from emaki.graphics.dynamic import DynamicDisplayable
from emaki.graphics.images import Crop
from emaki.graphics.motions import Animation as Animation
from emaki.graphics.transform import At, Transform
from emaki.graphics.transitions import start_transition
from emaki.runtime.rollback.tracking import NoRollback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def Filmstrip(image: Any, framesize: Any, gridsize: Any, delay: float, frames: int | None = None, loop: bool = True,
              **properties: Any) -> Stock:
    (width, height), (columns, rows) = framesize, gridsize
    cells = [Crop((number % columns * width, number // columns * height, width, height), image)
             for number in range(frames or columns * rows)]
    args = [item for cell in cells for item in (cell, delay)]
    return Animation(*(args if loop else args[:-1]), **properties)


def Blink(image: Any, on: float = 0.5, off: float = 0.5, rise: float = 0.5, set: float = 0.5, high: float = 1.0,
          low: float = 0.0, offset: float = 0.0, anim_timebase: bool = False, **properties: Any) -> Transform:
    return Transform(store._blink(on, set, off, rise, high, low, child=image), **properties)


class State:
    def __init__(self, name: Any, image: Any, *at_list: Any, **properties: Any) -> None:
        self.name = name
        self.image = At(Transform(image, **properties), *at_list)


class Edge:
    def __init__(self, old: Any, delay: float, new: Any, trans: Any = None, prob: int = 1) -> None:
        self.old = old
        self.delay = delay
        self.new = new
        self.trans = trans
        self.prob = prob


class _Walk(NoRollback):
    """Goes from state to state. An edge shows its new state, by way of its transition, for its delay."""

    _SHORTEST = 0.001

    def __init__(self, initial: Any, parts: Any) -> None:
        self.images = {part.name: part.image for part in parts if isinstance(part, State)}
        self.edges = [part for part in parts if isinstance(part, Edge)]
        self.initial = self.state = initial
        self.shown = self.images[initial]
        self.began = self.ends = 0.0

    def __call__(self, st: float, at: float) -> tuple[Any, float | None]:
        if st < self.began:
            self.state, self.began, self.ends = self.initial, 0.0, 0.0
        while st >= self.ends:
            ways = [edge for edge in self.edges if edge.old == self.state]
            if not ways:
                return self.images[self.state], None
            edge = random.choices(ways, [way.prob for way in ways])[0]
            old, new = self.images[edge.old], self.images[edge.new]
            self.shown = new if edge.trans is None else start_transition(edge.trans, old, new)[0]
            self.state, self.began, self.ends = edge.new, self.ends, self.ends + max(edge.delay, self._SHORTEST)
        return self.shown, self.ends - st


def SMAnimation(initial: Any, *parts: Any, showold: bool = False, anim_timebase: bool = True,
                delay: float | None = None, **properties: Any) -> Transform:
    return Transform(DynamicDisplayable(_Walk(initial, parts)), **properties)


def TransitionAnimation(*args: Any, **properties: Any) -> Transform:
    """A displayable, its seconds and the transition to the next, over and over. It stops at one with no seconds."""
    images, delays, transitions = args[::3], [*args[1::3], 1e9], [*args[2::3], None]
    states = [State(number, image) for number, image in enumerate(images)]
    edges = [Edge(number, delays[(number + 1) % len(images)], (number + 1) % len(images), transitions[number])
             for number in range(len(delays) - 1)]
    return SMAnimation("start", State("start", images[0]), Edge("start", delays[0], 0), *states, *edges, **properties)
