"""The tuner's drawings."""

from __future__ import annotations

from emaki.graphics.custom import Render
from emaki.tools.panels.motions import Motion, easing_function
from emaki.tools.panels.styles import RULE, WARM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MARGIN = 8
_CURVED_STEPS = 32
_OTHER_PROPS = "#48557a"


def _draw(picture: Render, color: str, points: list[tuple[float, float]], low: float, high: float) -> None:
    """Each point's first number is a share of the width."""
    scale = (picture.height - 2 * _MARGIN) / (high - low) if high > low else 0
    middle = (low + high) / 2
    placed = [(picture.width * x, picture.height / 2 - (y - middle) * scale) for x, y in points]
    picture.canvas().lines(color, False, placed, 2)


def _samples(easing: Any) -> list[float]:
    steps = 1 if easing == "linear" else _CURVED_STEPS
    return [step / steps for step in range(steps + 1)]


def easing_curve(easing: Any, side: int) -> Render:
    picture, function = Render(side, side), easing_function(easing)
    points = [(t, float(function(t))) for t in _samples(easing)]
    low, high = min(0, *(y for _, y in points)), max(1, *(y for _, y in points))
    for level in (0, 1):
        _draw(picture, RULE, [(0, level), (1, level)], low, high)
    _draw(picture, WARM, points, low, high)
    return picture


def course(motion: Motion, chosen: str, width: int, height: int) -> Render:
    """Each prop that moves, over the whole motion and on a scale of its own."""
    picture, duration = Render(width, height), motion.duration or 1
    for state in range(1, len(motion.times)):
        picture.canvas().rect(RULE, (round(width * motion.time_of(state) / duration), 0, 1, height))
    for key in sorted(motion.keys, key=chosen.__eq__):
        points = [((motion.time_of(leg) + t * seconds) / duration, float(motion.value(key, leg, t)))
                  for leg, seconds in enumerate(motion.times) for t in _samples(motion.easing(leg + 1, key))]
        low, high = min(y for _, y in points), max(y for _, y in points)
        if high > low or key == chosen:
            _draw(picture, WARM if key == chosen else _OTHER_PROPS, points, low, high)
    return picture
