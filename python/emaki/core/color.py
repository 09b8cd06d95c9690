"""Colours, in the RGB, HLS and HSV spaces."""

from __future__ import annotations

import colorsys
import math

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Sequence

LUMINANCE = (0.2126, 0.7152, 0.0722)
_UNMIXED = (1, 0, 0, 0, 1, 0, 0, 0, 1)


def to_rgba(color: Any, alpha: int = 255) -> tuple[int, int, int, int]:
    """The four levels, 0 to 255, of a hex string, a tuple or a Color. `alpha` serves where the colour has none."""
    levels: Sequence[Any] = ()
    if isinstance(color, str):
        digits = color.removeprefix("#")
        if not digits.strip("0123456789abcdefABCDEF"):
            if len(digits) in (3, 4):
                levels = [17 * int(digit, 16) for digit in digits]
            elif len(digits) in (6, 8):
                levels = bytes.fromhex(digits)
    elif isinstance(color, (tuple, list)):
        levels = color
    if len(levels) not in (3, 4):
        raise ValueError(f"{color!r} is not a colour: write #rgb, #rgba, #rrggbb, #rrggbbaa, or three or four numbers")
    return int(levels[0]), int(levels[1]), int(levels[2]), int(levels[3]) if len(levels) == 4 else alpha


def between(start: Iterable[float], end: Iterable[float], fraction: float) -> list[float]:
    return [a + (b - a) * fraction for a, b in zip(start, end)]


def saturating(level: float, desat: Sequence[float]) -> list[float]:
    """The 3x3 matrix, row by row, that leads from grey at 0 to no change at 1."""
    return between(tuple(desat) * 3, _UNMIXED, level)


def hue_turning(degrees: float) -> list[float]:
    """The 3x3 matrix of the SVG standard's hueRotate filter."""
    quarter_turn = (-0.213, -0.715, 0.928, 0.143, 0.140, -0.283, -0.787, 0.715, 0.072)
    kept = saturating(math.cos(math.radians(degrees)), (0.213, 0.715, 0.072))
    return [cell + turned * math.sin(math.radians(degrees)) for cell, turned in zip(kept, quarter_turn)]


def _level(share: float) -> int:
    # The small addition keeps n / 255 * 255 from falling to n - 1.
    return int(share * 255 + 1e-9)


def _unit(number: float) -> float:
    return min(max(number, 0.0), 1.0)


class Color(tuple[int, ...]):
    """Red, green, blue and alpha, from 0 to 255. Every method returns a new colour."""

    # What the colour was made from, which whole levels would blur: a grey keeps its hue, for one.
    _rgb: Any = None
    _hls: Any = None
    _hsv: Any = None
    _alpha: float | None = None

    def __new__(cls, color: Any = None, hls: Any = None, hsv: Any = None, rgb: Any = None, alpha: float = 1.0) -> Any:
        if isinstance(color, Color):
            return color
        if color is not None:
            return tuple.__new__(cls, to_rgba(color, _level(alpha)))
        if hsv is not None:
            rgb = colorsys.hsv_to_rgb(*hsv)
        elif hls is not None:
            rgb = colorsys.hls_to_rgb(*hls)
        if rgb is None:
            return None
        red, green, blue = rgb
        self = tuple.__new__(cls, map(_level, (red, green, blue, alpha)))
        self._rgb, self._hls, self._hsv, self._alpha = tuple(rgb), hls and tuple(hls), hsv and tuple(hsv), alpha
        return self

    def __repr__(self) -> str:
        return f"<Color {self.hexcode}>"

    def __add__(self, other: Any) -> Color:
        return Color([a + b for a, b in zip(self, to_rgba(other))])

    def __sub__(self, other: Any) -> Color:
        return Color([a - b for a, b in zip(self, to_rgba(other))])

    def __mul__(self, other: Any) -> Color:
        return Color([a * b for a, b in zip(self, to_rgba(other))])

    __radd__ = __add__
    __rmul__ = __mul__

    def __rsub__(self, other: Any) -> Color:
        return Color(other) - self

    @property
    def rgb(self) -> tuple[float, float, float]:
        return self._rgb or (self[0] / 255, self[1] / 255, self[2] / 255)

    @property
    def hls(self) -> tuple[float, float, float]:
        return self._hls or colorsys.rgb_to_hls(*self.rgb)

    @property
    def hsv(self) -> tuple[float, float, float]:
        return self._hsv or colorsys.rgb_to_hsv(*self.rgb)

    @property
    def alpha(self) -> float:
        return self[3] / 255 if self._alpha is None else self._alpha

    @property
    def rgba(self) -> tuple[float, ...]:
        return (*self.rgb, self.alpha)

    @property
    def premultiplied(self) -> tuple[float, ...]:
        return (*[share * self.alpha for share in self.rgb], self.alpha)

    @property
    def hexcode(self) -> str:
        return "#" + bytes(self.normalize()[:3 if self[3] == 255 else 4]).hex()

    def normalize(self) -> Color:
        return Color([min(max(level, 0), 255) for level in self])

    def interpolate(self, other: Any, fraction: float) -> Color:
        return Color(between(self, to_rgba(other), fraction))

    def interpolate_hls(self, other: Any, fraction: float) -> Color:
        end = Color(other) if isinstance(other, (str, Color)) else Color(hls=other, alpha=self.alpha)
        *hls, alpha = between((*self.hls, self.alpha), (*end.hls, end.alpha), fraction)
        return Color(hls=hls, alpha=alpha)

    def interpolate_hsv(self, other: Any, fraction: float) -> Color:
        end = Color(other) if isinstance(other, (str, Color)) else Color(hsv=other, alpha=self.alpha)
        *hsv, alpha = between((*self.hsv, self.alpha), (*end.hsv, end.alpha), fraction)
        return Color(hsv=hsv, alpha=alpha)

    def tint(self, fraction: float) -> Color:
        return self.interpolate((255, 255, 255, self[3]), 1 - fraction)

    def shade(self, fraction: float) -> Color:
        return self.interpolate((0, 0, 0, self[3]), 1 - fraction)

    def opacity(self, opacity: float) -> Color:
        return self.replace_opacity(self.alpha * opacity)

    def replace_opacity(self, opacity: float) -> Color:
        return Color(self[:3], alpha=_unit(opacity))

    def rotate_hue(self, rotation: float) -> Color:
        return self.replace_hue(self.hls[0] + rotation)

    def replace_hue(self, hue: float) -> Color:
        return Color(hls=(hue % 1, *self.hls[1:]), alpha=self.alpha)

    def replace_lightness(self, lightness: float) -> Color:
        return Color(hls=(self.hls[0], _unit(lightness), self.hls[2]), alpha=self.alpha)

    def replace_hls_saturation(self, saturation: float) -> Color:
        return Color(hls=(*self.hls[:2], _unit(saturation)), alpha=self.alpha)

    def replace_hsv_saturation(self, saturation: float) -> Color:
        return Color(hsv=(self.hsv[0], _unit(saturation), self.hsv[2]), alpha=self.alpha)

    def replace_value(self, value: float) -> Color:
        return Color(hsv=(*self.hsv[:2], _unit(value)), alpha=self.alpha)

    def multiply_hls_saturation(self, saturation: float) -> Color:
        return self.replace_hls_saturation(self.hls[2] * saturation)

    def multiply_hsv_saturation(self, saturation: float) -> Color:
        return self.replace_hsv_saturation(self.hsv[1] * saturation)

    def multiply_value(self, value: float) -> Color:
        return self.replace_value(self.hsv[2] * value)
