"""Where pictures come from and go to: files, bytes and shapes."""

from __future__ import annotations

import os

import _emaki
from emaki.core.color import to_rgba
from emaki.graphics.im.op_string import Picture, key_of, length, number, numbers, styled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from emaki.graphics.im.op_string import Source


def image(filename: Source, **properties: Any) -> Picture:
    inherited = filename.properties if isinstance(filename, Picture) else {}
    return Picture(key_of(filename), inherited | properties)


def data(data: bytes, filename: str = "", **properties: Any) -> str:
    """A picture file held in memory. Its content tells its format, so `filename` is not used."""
    return styled(_emaki.image_data(bytes(memoryview(data))), properties)


def _shape(name: str, color: Any, width: float, height: float) -> str:
    return f"{name}|{numbers(to_rgba(color))}|{length(width)}|{length(height)}"


def rect(color: Any, width: float = 1, height: float = 1, **properties: Any) -> str:
    return styled(_shape("rect", color, width, height), properties)


def circle(color: Any, width: float = 64, height: float | None = None, **properties: Any) -> str:
    """An ellipse, if it is given a height of its own."""
    return styled(_shape("circle", color, width, width if height is None else height), properties)


def round_rect(color: Any, width: float, height: float, radius: float = 8, **properties: Any) -> str:
    return styled(f"{_shape('round_rect', color, width, height)}|{number(radius)}", properties)


def size(im: Source) -> tuple[int, int]:
    """Reads the files' headers, and no pixels."""
    width, height = _emaki.image_size(key_of(im))
    return width, height


def save(im: Source, path: Source) -> None:
    """Writes a PNG or a JPEG file, as the extension of `path` says."""
    _emaki.save_image(key_of(im), os.fspath(path))
