"""Many copies of a few displayables, each of which is laid out once a frame."""

from __future__ import annotations

from operator import attrgetter

from emaki.graphics.base import Displayable, Stock
from emaki.graphics.custom import Render, redraw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DISTRIBUTIONS = ("linear", "gaussian", "arcsine")


def SnowBlossom(d: Any, count: int = 10, border: float = 50, xspeed: Any = (20, 50), yspeed: Any = (100, 200),
                start: float = 0, fast: bool = False, horizontal: bool = False, distribution: Any = "linear",
                animation: bool = False) -> Stock:
    if not callable(distribution) and distribution not in _DISTRIBUTIONS:
        raise ValueError(f"a distribution is a function or one of {', '.join(_DISTRIBUTIONS)}, not {distribution!r}")
    speeds = [speed if isinstance(speed, (tuple, list)) else (speed, speed) for speed in (xspeed, yspeed)]
    return Stock("particles", [d], parameters=(count, border, *speeds, start, fast, horizontal, distribution),
                 on_tag_clock=animation)


class Sprite:
    def __init__(self, child: Any, x: float = 0, y: float = 0) -> None:
        self.child = child
        self.x = x
        self.y = y
        self.zorder = 0
        self.events = False
        self.live = True

    def set_child(self, d: Any) -> None:
        self.child = d

    def destroy(self) -> None:
        self.live = False


def _draw(sprites: list[Sprite], width: float, height: float) -> Render:
    children: list[Any] = []
    numbers: dict[Any, int] = {}
    spots: list[Any] = []
    for sprite in sprites:
        child = sprite.child
        if child is None:
            continue
        number = numbers.setdefault(child if type(child) is str else id(child), len(children))
        if number == len(children):
            children.append(child)
        spots += (number, sprite.x, sprite.y, sprite.events)
    drawn = Render(width, height)
    drawn._parts.append(Stock("particles", children, spot=spots))
    return drawn


class SpriteManager(Displayable):
    def __init__(self, update: Any = None, event: Any = None, predict: Any = None, ignore_time: bool = False,
                 animation: bool = True, **properties: Any) -> None:
        super().__init__(**properties)
        self.update_function = update
        self.event_function = event
        self.predict_function = predict
        self.animation = animation
        self.children: list[Sprite] = []
        self.width: float | None = None
        self.height: float | None = None

    def create(self, d: Any) -> Sprite:
        self.children.append(Sprite(d))
        return self.children[-1]

    def destroy_all(self) -> None:
        self.children = []

    def redraw(self, delay: float = 0) -> None:
        redraw(self, delay)

    def render(self, width: float, height: float, st: float, at: float) -> Render:
        self.width, self.height = int(width), int(height)
        again = self.update_function(at if self.animation else st) if self.update_function else None
        if again is not None:
            self.redraw(again)
        self.children = sorted((sprite for sprite in self.children if sprite.live), key=attrgetter("zorder"))
        return _draw(self.children, width, height)

    def event(self, ev: Any, x: float, y: float, st: float) -> Any:
        return self.event_function(ev, x, y, st) if self.event_function else None

    def visit(self) -> list[Any]:
        return list(self.predict_function()) if self.predict_function else []


class Particles(Displayable):
    """`factory.create(particles, st)` gives new particles, whose `update(st)` gives `(x, y, st, child)` or None."""

    def __init__(self, factory: Any, **properties: Any) -> None:
        super().__init__(**properties)
        self.factory = factory
        self.particles: list[Any] | None = None

    def render(self, width: float, height: float, st: float, at: float) -> Render:
        particles = [*(self.particles or ()), *(self.factory.create(self.particles, st) or ())]
        states = [particle.update(st) for particle in particles]
        self.particles = [particle for particle, state in zip(particles, states) if state]
        redraw(self, 0)
        return _draw([Sprite(state[3], state[0], state[1]) for state in states if state], width, height)
