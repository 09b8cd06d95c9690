"""Transitions: each is called with the old and the new scene, and gives a displayable with a `delay`."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.equality import DictEquality
from emaki.core.notice import warn
from emaki.graphics import im
from emaki.graphics.base import Stock
from emaki.graphics.images import Solid, Tile
from emaki.graphics.transform import ATLTransform, Transform, warper_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def pass_over(arguments: dict[str, Any]) -> None:
    """Ren'Py's transitions take any keyword, and games copy `old_widget=None` from its older manual."""
    for name in arguments.keys() - {"old_widget", "new_widget"}:
        warn(f"{name!r} has no effect on this transition", code="no_effect")


class Running(Stock):
    def __init__(self, delay: float, kind: str, children: Any, properties: dict[str, Any]) -> None:
        super().__init__(kind, children, **properties)
        self.delay = delay


class _Effect(DictEquality):
    def __init__(self, delay: float, effect: str, *controls: Any, **properties: Any) -> None:
        self.delay = delay
        self.controls = controls
        self.properties = dict(properties, effect=effect, delay=delay)

    time = property(lambda self: self.delay)

    def __call__(self, old_widget: Any = None, new_widget: Any = None) -> Running:
        return Running(self.delay, "effect", [old_widget, new_widget, *self.controls], self.properties)


class Dissolve(_Effect):
    def __init__(self, time: float, alpha: bool = True, *, time_warp: Any = None, mipmap: Any = None,
                 **others: Any) -> None:
        pass_over(others)
        super().__init__(time, "dissolve", time_warp=warper_value(time_warp))


class ImageDissolve(_Effect):
    def __init__(self, image: Any, time: float, ramplen: int = 8, ramptype: str = "linear", *, reverse: bool = False,
                 alpha: bool = True, time_warp: Any = None, mipmap: Any = None, **others: Any) -> None:
        pass_over(others)
        if ramptype != "linear":
            warn("ImageDissolve's ramptype has no effect", code="no_effect")
        super().__init__(time, "image_dissolve", image, amount=ramplen, reverse=reverse,
                         time_warp=warper_value(time_warp))


class AlphaDissolve(_Effect):
    def __init__(self, control: Any, delay: float = 0.0, alpha: bool = True, reverse: bool = False,
                 mipmap: Any = None, **others: Any) -> None:
        pass_over(others)
        super().__init__(delay, "alpha_dissolve", Stock("fixed", [control], style=None), reverse=reverse)


class _Tiled(DictEquality):
    """An image dissolve through a small pattern, which is made only when it is needed."""

    _SIDE = 32

    def __init__(self, squares: bool) -> None:
        self.squares = squares

    def __call__(self, old_widget: Any = None, new_widget: Any = None) -> Running:
        parts: list[Any] = []
        for step in range(self._SIDE // 2):
            grey = (round(255 * step / (self._SIDE // 2 - 1)),) * 3
            left = self._SIDE - 2 * step
            parts += (step, step) if self.squares else (0, 0), im.rect(grey, left, left if self.squares else self._SIDE)
        pattern = Tile(im.composite((self._SIDE, self._SIDE), *parts))
        return ImageDissolve(pattern, 1.0, 256 if self.squares else 16)(old_widget, new_widget)


class Pixellate(_Effect):
    def __init__(self, time: float, steps: int, **others: Any) -> None:
        pass_over(others)
        super().__init__(time, "pixellate", amount=steps)


class Pause(DictEquality):
    def __init__(self, delay: float) -> None:
        self.delay = delay

    def __call__(self, old_widget: Any = None, new_widget: Any = None) -> Running:
        return Running(self.delay, "sequence", [new_widget], {})


class MultipleTransition(DictEquality):
    """Scenes and transitions in turn. The scene False is the old one, and True the new."""

    def __init__(self, args: Any) -> None:
        if len(args) < 3 or len(args) % 2 == 0:
            raise ValueError("MultipleTransition takes a list of scenes with a transition between each two")
        self.args = list(args)

    def __call__(self, old_widget: Any = None, new_widget: Any = None) -> Running:
        scenes = [old_widget if scene is False else new_widget if scene is True else scene for scene in self.args[::2]]
        parts, delays = zip(*map(start_transition, self.args[1::2], scenes, scenes[1:]))
        return Running(sum(delays), "sequence", parts, {"seconds": delays})


class ComposeTransition(DictEquality):
    """`trans` runs from the result of `before` to that of `after`."""

    def __init__(self, trans: Any, before: Any = None, after: Any = None) -> None:
        self.trans = trans
        self.before = before
        self.after = after

    def __call__(self, old_widget: Any = None, new_widget: Any = None) -> Any:
        old = old_widget if self.before is None else start_transition(self.before, old_widget, new_widget)[0]
        new = new_widget if self.after is None else start_transition(self.after, old_widget, new_widget)[0]
        return self.trans(old_widget=old, new_widget=new)


class Fade(MultipleTransition):
    def __init__(self, out_time: float, hold_time: float = 0, in_time: float | None = None, *, color: Any = "#000",
                 widget: Any = None, alpha: bool = False, **others: Any) -> None:
        pass_over(others)
        # Ren'Py needs all three times, but only once the transition is used.
        in_time = out_time if in_time is None else in_time
        between = Solid(color) if widget is None else widget
        super().__init__([False, Dissolve(out_time), between, Pause(hold_time), between, Dissolve(in_time), True])


def start_transition(transition: Any, old: Any, new: Any) -> tuple[Any, float]:
    """The displayable, and how long it lasts."""
    if not callable(transition):
        raise TypeError(f"{transition!r} is not a transition")
    running = transition(old_widget=old, new_widget=new)
    if not isinstance(running, ATLTransform):
        placed = Stock("fixed", [running], style=None) if isinstance(running, Transform) else running
        return placed, getattr(running, "delay", None) or 0
    # ATL knows its length only once it has started. The box around it lets it move the scene.
    node = _emaki.measure(running, config.screen_width, config.screen_height)[0]
    return Stock("fixed", [node], style=None), node.delay or 0


dissolve = Dissolve(0.5)
fade = Fade(0.5, 0, 0.5)
pixellate = Pixellate(1.0, 5)
blinds = _Tiled(squares=False)
squares = _Tiled(squares=True)
