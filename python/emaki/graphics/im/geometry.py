"""Ops that cut, join, stretch, turn and blur."""

from __future__ import annotations

from emaki.core.config import config
from emaki.graphics.im.op_string import length, number, operand, styled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from emaki.graphics.im.op_string import Source


def scale(im: Source, width: float, height: float, bilinear: bool = True, **properties: Any) -> str:
    name = "scale" if bilinear else "nearest_scale"
    return styled(f"{name}|{operand(im)}|{length(width)}|{length(height)}", properties)


def factor_scale(im: Source, width: float, height: float | None = None, bilinear: bool = True,
                 **properties: Any) -> str:
    height = width if height is None else height
    if not (0 <= width < float("inf") and 0 <= height < float("inf")):
        raise ValueError(f"im.factor_scale needs finite factors of 0 or more, not {width} and {height}")
    # Every digit counts here: a third of 300 is 100, and 0.3333333 of it is 99.
    factors = f"{float(width)!r}|{float(height)!r}"
    return styled(f"factor_scale|{operand(im)}|{factors}|{bool(bilinear):d}", properties)


def scale_without_borders(im: Source, width: float, height: float, left: float | None = None,
                          top: float | None = None, right: float | None = None, bottom: float | None = None,
                          **properties: Any) -> str:
    """Nine-slice scaling. The borders default as those of Frame do; with none given, only the very middle stretches."""
    left = 16384 if left is None else left
    top = left if top is None else top
    borders = (left, top, left if right is None else right, top if bottom is None else bottom)
    text = " ".join([str(length(border)) for border in borders])
    return styled(f"scale_without_borders|{operand(im)}|{length(width)}|{length(height)}|({text})", properties)


def crop(im: Source, x: Any = None, y: Any = None, w: Any = None, h: Any = None, *, rect: Any = None,
         **properties: Any) -> str:
    """Takes `(x, y, width, height)` as one argument or as four."""
    if y is None:
        x, y, w, h = x if rect is None else rect
    return styled(f"crop|{operand(im)}|({int(x)} {int(y)} {length(w)} {length(h)})", properties)


def composite(size: Sequence[float] | None, *args: Any, **properties: Any) -> str:
    """`args` are a position and a picture for each layer, from the lowest. With no size, the first picture gives it."""
    if len(args) % 2:
        raise TypeError("im.composite takes a size, then a position and a picture for each layer")
    places = ["-1 -1" if size is None else f"{length(size[0])} {length(size[1])}"]
    places += [f"{int(x)} {int(y)}" for x, y in args[::2]]
    return styled("|".join(["composite", *[operand(im) for im in args[1::2]], f"({' '.join(places)})"]), properties)


def flip(im: Source, horizontal: bool = False, vertical: bool = False, **properties: Any) -> str:
    return styled(f"flip|{operand(im)}|{bool(horizontal):d}|{bool(vertical):d}", properties)


def tile(im: Source, size: Sequence[float] | None = None, **properties: Any) -> str:
    width, height = (config.screen_width, config.screen_height) if size is None else size
    return styled(f"tile|{operand(im)}|{length(width)}|{length(height)}", properties)


def rotozoom(im: Source, angle: float, zoom: float = 1, **properties: Any) -> str:
    """Turns counterclockwise, in degrees."""
    if zoom < 0:
        raise ValueError(f"im.rotozoom needs a zoom of 0 or more, not {zoom}")
    return styled(f"rotozoom|{operand(im)}|{number(angle % 360)}|{number(zoom)}", properties)


def bar(empty: Source, full: Source, value: float, vertical: bool = False, **properties: Any) -> str:
    """`full` for `value` (0 to 1) of the way from the left, or from the bottom, and `empty` for the rest."""
    fraction = number(min(max(value, 0), 1))
    return styled(f"bar|{operand(empty)}|{operand(full)}|{fraction}|{bool(vertical):d}", properties)


def blur(im: Source, xrad: float, yrad: float | None = None, **properties: Any) -> str:
    return styled(f"blur|{operand(im)}|{number(xrad)}|{number(xrad if yrad is None else yrad)}", properties)


def blur_h(im: Source, radius: float = 5, **properties: Any) -> str:
    return blur(im, radius, 0, **properties)


def blur_v(im: Source, radius: float = 5, **properties: Any) -> str:
    return blur(im, 0, radius, **properties)


def motion_blur(im: Source, distance: float = 10, angle: float = 0, **properties: Any) -> str:
    """Smears over `distance` pixels, along a line `angle` degrees counterclockwise from the horizontal."""
    return styled(f"motion_blur|{operand(im)}|{number(distance)}|{number(angle % 180)}", properties)
