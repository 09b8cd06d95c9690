"""The tuner's sliders, and its choice of easings."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.state import definitions
from emaki.interface.controls.adjustment import Adjustment
from emaki.interface.controls.values import BarValue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_WAYS = ("easein", "easeout", "ease")
_SHAPES = ("sine", "quad", "cubic", "quart", "quint", "expo", "circ", "back", "elastic", "bounce")


class Slider(BarValue):
    def __init__(self, value: float, span: tuple[float, float, float], changed: Callable[[float], None]) -> None:
        """`span` is the lowest value, the highest and the step."""
        self._value, self._span, self._changed = value, span, changed

    def get_adjustment(self) -> Adjustment:
        low, high, step = self._span

        def moved(steps: int) -> None:
            self._changed(round(low + steps * step, 4))
            _emaki.restart()

        return Adjustment(round((high - low) / step), round((self._value - low) / step), 1, 0, moved)


def span_of(key: str, values: list[Any]) -> tuple[float, float, float]:
    """It is made from the values at first, so that it stands still under a dragged thumb."""
    is_share = any(type(value) is float for value in values)
    side = config.screen_height if key.startswith("y") else config.screen_width
    if key == "alpha":
        low, high, step = 0.0, 1.0, 0.01
    elif key.endswith("zoom"):
        low, high, step = 0, 3, 0.01
    elif key == "rotate":
        low, high, step = -180, 180, 1
    elif key[1:] in ("pos", "anchor", "align", "center"):
        low, high, step = (-1, 2, 0.01) if is_share else (-side, side, 1)
    else:
        reach = 2 * max(1 if is_share else 50, *(round(abs(float(value))) for value in values))
        low, high, step = -reach, reach, 0.01 if is_share else 1
    least, most = min(map(float, values)), max(map(float, values))
    return low if least >= low else least // 1 - 1, high if most <= high else most // 1 + 1, step


def time_span(longest: float) -> tuple[float, float, float]:
    return 0, max(2, 2 * (longest // 1 + 1)), 0.01


def easing_choices(now: str) -> list[list[tuple[str, str, bool]]]:
    """In rows. Each has a caption, the easing that it gives, and whether it is chosen."""
    way, _, shape = now.partition("_")
    eased = way in _WAYS and now not in definitions.warpers

    def joined(way: str, shape: str) -> str:
        return way if shape in ("", "sine") else f"{way}_{shape}"

    ways = [("linear", "linear"), *((each, joined(each, shape if eased else "")) for each in _WAYS),
            *((each, each) for each in definitions.warpers)]
    shapes = [(each, joined(way if eased else _WAYS[0], each)) for each in _SHAPES]
    return [[(caption, easing, easing == now) for caption, easing in row] for row in (ways, shapes)]
