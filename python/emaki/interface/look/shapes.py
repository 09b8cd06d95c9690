"""The pictures of the default interface, which are made of shapes in the game's colours."""

from __future__ import annotations

from emaki.core.color import Color
from emaki.graphics import im
from emaki.graphics.images import Frame, Solid
from emaki.graphics.transform import Transform
from emaki.graphics.widgets import Fixed
from emaki.interface.look.settings import px, variable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def translucent(color: Any, opacity: float) -> Any:
    return Color(color).opacity(opacity)


def panel(opacity: float) -> Any:
    return translucent(variable("panel_color"), opacity)


def tint(opacity: float) -> Any:
    """What sets a part off from its panel, whether that is dark or light."""
    return translucent(variable("interface_text_color"), opacity)


def rectangle(color: Any, **properties: Any) -> Any:
    return Solid(color, **properties)


def circle(color: Any, diameter: float) -> Any:
    return im.circle(color, px(diameter))


def rounded(color: Any, radius: float = 12) -> Any:
    side = 2 * px(radius) + 4
    return Frame(im.round_rect(color, side, side, px(radius)), px(radius), px(radius))


def outlined(rim: Any, opacity: float, radius: float = 12, thickness: float = 2) -> Any:
    """A panel with a rim, whose colour also tints its inside by `opacity`."""
    side, inset = 2 * px(radius) + 4, px(thickness)
    inside = im.round_rect(Color(variable("panel_color")).interpolate(Color(rim), opacity), side - 2 * inset,
                           side - 2 * inset, max(px(radius) - inset, 0))
    whole = im.composite((side, side), (0, 0), im.round_rect(rim, side, side, px(radius)), (inset, inset), inside)
    return Frame(whole, px(radius), px(radius))


def dialog() -> Any:
    return outlined(Color(variable("panel_color")).interpolate(variable("interface_text_color"), 0.22), 0.15, 16, 1)


def gradient(color: Any, upright: bool = False) -> Any:
    """From `color` on the left, or at the bottom, to nothing."""
    red, green, blue, alpha = Color(color)
    parts: list[Any] = []
    for step in range(64):
        parts += [(0, 63 - step) if upright else (step, 0),
                  im.rect((red, green, blue, round(alpha * (1 - step / 63) ** 1.6)), 1, 1)]
    return Frame(im.composite((1, 64) if upright else (64, 1), *parts), 0, 0)


def switch(is_on: bool) -> str:
    size, knob = (px(52), px(28)), px(20)
    gap = (size[1] - knob) // 2
    track = im.round_rect(variable("accent_color" if is_on else "muted_color"), *size, size[1] / 2)
    return im.composite(size, (0, 0), track, (size[0] - knob - gap if is_on else gap, gap),
                        im.circle(variable("panel_color" if is_on else "interface_text_color"), knob))


def track(color: Any) -> Any:
    """One side of a slider."""
    return Fixed(Transform(rounded(color, 3), ysize=px(6), yalign=0.5))


def bubble() -> Any:
    color = variable("text_color")
    tail = Transform(Solid(color, xysize=(px(26), px(26))), rotate=45, anchor=(0.5, 0.5), pos=(0.5, 1.0),
                     yoffset=-px(3))
    return Fixed(tail, rounded(color, 24))
