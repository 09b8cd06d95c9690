"""Ops that change colour and opacity."""

from __future__ import annotations

import math

from emaki.core.color import LUMINANCE, to_rgba
from emaki.graphics.im import color_matrix
from emaki.graphics.im.color_matrix import between, per_channel
from emaki.graphics.im.op_string import numbers, operand, styled
from emaki.graphics.state import drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Sequence

    from emaki.graphics.im.op_string import Source

_UNCHANGED = bytes(range(256))
_CHANNELS = ("r", "g", "b", "a")


def matrix_color(im: Source, matrix: Iterable[float], **properties: Any) -> str:
    cells = color_matrix.matrix(matrix)
    text = drawing.written_matrices.get(cells)
    if text is None:
        if len(drawing.written_matrices) >= 256:
            drawing.written_matrices.clear()
        text = drawing.written_matrices[cells] = numbers(cells[:20])
    return styled(f"matrix_color|{operand(im)}|{text}", properties)


def grayscale(im: Source, desat: Sequence[float] = LUMINANCE, **properties: Any) -> str:
    return sepia(im, (1, 1, 1), desat, **properties)


def sepia(im: Source, tint: Sequence[float] = (1.0, 0.94, 0.76), desat: Sequence[float] = LUMINANCE,
          **properties: Any) -> str:
    r, g, b = desat
    cells = [cell for share in tint for cell in (r * share, g * share, b * share, 0, 0)]
    return matrix_color(im, cells + [0, 0, 0, 1, 0], **properties)


def recolor(im: Source, rmul: float = 255, gmul: float = 255, bmul: float = 255, amul: float = 255,
            force_alpha: bool = False, **properties: Any) -> str:
    """Multiplies each channel, with 255 for 1. `force_alpha` does nothing: every picture has an alpha channel."""
    return matrix_color(im, per_channel((rmul / 255, gmul / 255, bmul / 255, amul / 255)), **properties)


def color(im: Source, color: Any, **properties: Any) -> str:
    r, g, b, a = to_rgba(color)
    return recolor(im, r, g, b, a, **properties)


def alpha(image: Source, alpha: float, **properties: Any) -> str:
    return matrix_color(image, per_channel((1, 1, 1, alpha)), **properties)


def twocolor(im: Source, white: Any, black: Any, force_alpha: bool = False, **properties: Any) -> str:
    """White becomes `white` and black `black`. The alpha of `white` fades the whole."""
    light = to_rgba(white)
    return matrix_color(im, between(to_rgba(black), light, light[3] / 255), **properties)


def ramp(start: int, end: int) -> bytes:
    """A table for `map` that runs evenly from `start` to `end`."""
    return bytes([min(max(int(start + (end - start) * level / 255), 0), 255) for level in range(256)])


def map(im: Source, rmap: Any = _UNCHANGED, gmap: Any = _UNCHANGED, bmap: Any = _UNCHANGED, amap: Any = _UNCHANGED,
        force_alpha: bool = False, **properties: Any) -> str:
    """Each table gives the 256 new levels of a channel."""
    tables = [table.encode("latin-1") if isinstance(table, str) else bytes(table) for table in (rmap, gmap, bmap, amap)]
    if any(len(table) != 256 for table in tables):
        raise ValueError("each table of im.map has 256 levels")
    levels = " ".join([str(level) for level in b"".join(tables)])
    return styled(f"map|{operand(im)}|({levels})", properties)


def alpha_mask(base: Source, mask: Source, **properties: Any) -> str:
    """The red of `mask` becomes the alpha of `base`."""
    return styled(f"alpha_mask|{operand(base)}|{operand(mask)}", properties)


def mask(image: Source, mask: Source, value: float, channel: str = "r", compare: str = "<=", **properties: Any) -> str:
    """Keeps `image` where the level (0 to 255) of `mask` in `channel` compares so with `value`."""
    below, above = math.floor(value), math.ceil(value)
    ranges = {"<": (0, above - 1), "<=": (0, below), ">": (below + 1, 255), ">=": (above, 255),
              "==": (above, below), "!=": (above, below)}
    if compare not in ranges:
        raise ValueError(f"im.mask compares with one of {' '.join(ranges)}, not {compare!r}")
    if channel not in _CHANNELS:
        raise ValueError(f"im.mask reads one of the channels {' '.join(_CHANNELS)}, not {channel!r}")
    test = numbers((_CHANNELS.index(channel), *ranges[compare], compare == "!="))
    return styled(f"mask|{operand(image)}|{operand(mask)}|{test}", properties)
