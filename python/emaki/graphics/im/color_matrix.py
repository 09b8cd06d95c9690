"""im.matrix: the 5x5 colour matrices of im.matrix_color."""

from __future__ import annotations

from emaki.core.color import LUMINANCE, hue_turning, saturating, to_rgba

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Sequence


class matrix(tuple[float, ...]):
    """Made from 20 or 25 numbers, row by row. `a * b` does `a` first, then `b`."""

    def __new__(cls, *cells: Any) -> matrix:
        values = tuple(cells[0] if len(cells) == 1 else cells)
        if len(values) == 20:
            values += (0, 0, 0, 0, 1)
        if len(values) != 25:
            raise ValueError(f"a colour matrix has 20 or 25 numbers, not {len(values)}")
        return tuple.__new__(cls, values)

    def __repr__(self) -> str:
        return f"im.matrix({list(self)})"

    def __add__(self, other: Any) -> matrix:
        return matrix([mine + theirs for mine, theirs in zip(self, matrix(other))])

    def __sub__(self, other: Iterable[float]) -> matrix:
        return self + matrix(other) * -1

    def __mul__(self, other: Any) -> matrix:
        if not isinstance(other, (tuple, list)):
            return matrix([cell * other for cell in self])
        then = matrix(other)
        return matrix([sum([then[row + i] * self[5 * i + column] for i in range(5)])
                       for row in range(0, 25, 5) for column in range(5)])

    def __rmul__(self, other: Any) -> matrix:
        return matrix(other) * self if isinstance(other, (tuple, list)) else self * float(other)

    @staticmethod
    def identity() -> matrix:
        return per_channel((1, 1, 1, 1))

    @staticmethod
    def invert() -> matrix:
        return per_channel((-1, -1, -1, 1), (1, 1, 1))

    @staticmethod
    def brightness(b: float) -> matrix:
        return per_channel((1, 1, 1, 1), (b, b, b))

    @staticmethod
    def contrast(c: float) -> matrix:
        return per_channel((c, c, c, 1), [(1 - c) / 2] * 3)

    @staticmethod
    def opacity(o: float) -> matrix:
        return per_channel((1, 1, 1, o))

    @staticmethod
    def tint(r: float, g: float, b: float) -> matrix:
        return per_channel((r, g, b, 1))

    @staticmethod
    def colorize(black_color: Any, white_color: Any) -> matrix:
        return between(to_rgba(black_color), to_rgba(white_color), 1)

    @staticmethod
    def saturation(level: float, desat: Sequence[float] = LUMINANCE) -> matrix:
        return _mixing(saturating(level, desat))

    @staticmethod
    def desaturate() -> matrix:
        return matrix.saturation(0)

    @staticmethod
    def hue(h: float) -> matrix:
        return _mixing(hue_turning(h))


def per_channel(factors: Sequence[float], offsets: Sequence[float] = (0, 0, 0)) -> matrix:
    r, g, b, a = factors
    return matrix(r, 0, 0, 0, offsets[0], 0, g, 0, 0, offsets[1], 0, 0, b, 0, offsets[2], 0, 0, 0, a, 0)


def between(black: Sequence[int], white: Sequence[int], opacity: float) -> matrix:
    """Takes black and white to two colours, whose levels run to 255."""
    return per_channel([(white[i] - black[i]) / 255 for i in range(3)] + [opacity], [black[i] / 255 for i in range(3)])


def _mixing(cells: Sequence[float]) -> matrix:
    return matrix(*cells[:3], 0, 0, *cells[3:6], 0, 0, *cells[6:], 0, 0, 0, 0, 0, 1, 0)
