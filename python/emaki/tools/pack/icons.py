"""A game's picture as an icon."""

from __future__ import annotations

import _emaki
from emaki.graphics.im import geometry


def square(picture: str, size: int) -> str:
    """Whole, in the middle of a transparent square."""
    width, height = _emaki.image_size(picture)
    width, height = (max(1, round(side * size / max(width, height))) for side in (width, height))
    corner = ((size - width) // 2, (size - height) // 2)
    return geometry.composite((size, size), corner, geometry.scale(picture, width, height))
