"""What Emaki adds to Ren'Py's functions. Scripts know this package as `emaki`."""

from __future__ import annotations


def stats() -> dict[str, int]:
    """Totals and sizes of the picture caches and of drawing. See docs/images.md."""
    import _emaki
    return _emaki.stats()


def frame() -> tuple[int, int, bytes]:
    """The width, height and RGBA bytes of the last frame, as the window shows it."""
    import _emaki
    return _emaki.read_frame()


def pixel(x: int, y: int) -> tuple[int, ...]:
    """The red, green and blue of one pixel of the window."""
    width, height, pixels = frame()
    if not (0 <= x < width and 0 <= y < height):
        raise ValueError(f"({x}, {y}) is outside a window of {width}x{height}")
    start = 4 * (y * width + x)
    return tuple(pixels[start:start + 3])
