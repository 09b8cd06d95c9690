"""4x4 matrices, and the ColorMatrix classes that `matrixcolor` animates."""

from __future__ import annotations

import math

from emaki.core.color import LUMINANCE, Color, between, hue_turning, saturating
from emaki.core.equality import DictEquality

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Sequence

_CELL_NAMES = {f"{row}d{column}": 4 * i + j
               for axes in ("xyzw", "rgba") for i, row in enumerate(axes) for j, column in enumerate(axes)}


class Matrix(DictEquality):
    """Made from 4, 9 or 16 numbers, row by row. `a * b` does `b` first. Cells have names such as `xdy` and `rdg`."""

    def __init__(self, l: Iterable[float] | None) -> None:  # noqa: E741 (the manual's name)
        given = [0.0] * 16 if l is None else [float(cell) for cell in l]
        if len(given) not in (4, 9, 16):
            raise ValueError(f"a Matrix has 4, 9 or 16 numbers, not {len(given)}")
        side = math.isqrt(len(given))
        self.cells = given if side == 4 else [
            given[side * row + column] if row < side and column < side else float(row == column)
            for row in range(4) for column in range(4)]

    def __getattr__(self, name: str) -> float:
        if name not in _CELL_NAMES:
            raise AttributeError(f"a Matrix has no cell {name!r}")
        return self.cells[_CELL_NAMES[name]]

    def __setattr__(self, name: str, value: Any) -> None:
        if name in _CELL_NAMES:
            self.cells[_CELL_NAMES[name]] = float(value)
        else:
            super().__setattr__(name, value)

    def __repr__(self) -> str:
        return f"Matrix({self.cells})"

    def __mul__(self, other: Any) -> Any:
        if not isinstance(other, Matrix):
            return NotImplemented
        a, b = self.cells, other.cells
        return Matrix([a[i] * b[j] + a[i + 1] * b[j + 4] + a[i + 2] * b[j + 8] + a[i + 3] * b[j + 12]
                       for i in (0, 4, 8, 12) for j in range(4)])

    def transform(self, x: float, y: float, z: float = 0.0, w: float = 1.0, components: int = 2) -> tuple[float, ...]:
        """The first `components` coordinates of a point, once moved."""
        a = self.cells
        return tuple([a[i] * x + a[i + 1] * y + a[i + 2] * z + a[i + 3] * w for i in range(0, 4 * components, 4)])

    @staticmethod
    def identity() -> Matrix:
        return _per_axis((1, 1, 1))

    @staticmethod
    def offset(x: float, y: float, z: float) -> Matrix:
        return _per_axis((1, 1, 1), (x, y, z))

    @staticmethod
    def scale(x: float, y: float, z: float) -> Matrix:
        return _per_axis((x, y, z))

    @staticmethod
    def rotate(x: float, y: float, z: float) -> Matrix:
        """Turns about the x, then the y, then the z axis, in degrees."""
        result = Matrix.identity()
        for degrees, first, second in ((x, 1, 2), (y, 2, 0), (z, 0, 1)):
            turn = Matrix.identity()
            sine = math.sin(math.radians(degrees))
            turn.cells[5 * first] = turn.cells[5 * second] = math.cos(math.radians(degrees))
            turn.cells[4 * first + second], turn.cells[4 * second + first] = -sine, sine
            result = turn * result
        return result

    @staticmethod
    def perspective(w: float, h: float, n: float, p: float, f: float) -> Matrix:
        """A view of a `w` by `h` plane at distance `p`, between near and far planes at `n` and `f`."""
        return Matrix([p, 0, -w / 2, 0,
                       0, p, -h / 2, 0,
                       0, 0, (f + n) / (n - f), ((f + n) * p - 2 * f * n) / (f - n),
                       0, 0, -1, p])


def _per_axis(factors: Sequence[float], offsets: Sequence[float] = (0, 0, 0), last: float = 1) -> Matrix:
    return Matrix([factors[0], 0, 0, offsets[0], 0, factors[1], 0, offsets[1], 0, 0, factors[2], offsets[2],
                   0, 0, 0, last])


class ColorMatrix(DictEquality):
    """A subclass's `__call__` gives the Matrix that lies `done` of the way from `other`, which may be anything."""

    def __call__(self, other: Any, done: float) -> Matrix:
        raise NotImplementedError(f"{type(self).__name__} must define __call__(self, other, done)")

    def __mul__(self, other: Any) -> ColorMatrix:
        return _Product(self, other)

    def __rmul__(self, other: Any) -> ColorMatrix:
        return _Product(other, self)


class _Product(ColorMatrix):
    def __init__(self, left: Any, right: Any) -> None:
        self.left = left
        self.right = right

    def __call__(self, other: Any, done: float) -> Matrix:
        left, right = (other.left, other.right) if isinstance(other, _Product) else (None, None)
        product: Matrix = mix(left, self.left, done) * mix(right, self.right, done)
        return product


class _ByValue(ColorMatrix):
    """Moves by its one number, so that a hue goes round the wheel and not through grey."""

    def __init__(self, value: float = 1.0) -> None:
        self.value = value

    def __call__(self, other: Any, done: float) -> Matrix:
        start = other.value if type(other) is type(self) else self.value
        return self.get(start + (self.value - start) * done)

    def get(self, value: float) -> Matrix:
        raise NotImplementedError


class IdentityMatrix(_ByValue):
    """Changes nothing."""

    def get(self, value: float) -> Matrix:
        return Matrix.identity()


class BrightnessMatrix(_ByValue):
    """From -1, black, to 1, white."""

    def get(self, value: float) -> Matrix:
        return Matrix.offset(value, value, value)


class ContrastMatrix(_ByValue):
    """0 is flat grey, and 1 changes nothing."""

    def get(self, value: float) -> Matrix:
        return _per_axis([value] * 3, [(1 - value) / 2] * 3)


class InvertMatrix(_ByValue):
    """1 is the negative."""

    def get(self, value: float) -> Matrix:
        return _per_axis([1 - 2 * value] * 3, [value] * 3)


class OpacityMatrix(_ByValue):
    """Multiplies the opacity."""

    def get(self, value: float) -> Matrix:
        return _per_axis([value] * 3, last=value)


class HueMatrix(_ByValue):
    """Turns the hue by so many degrees."""

    def get(self, value: float) -> Matrix:
        return Matrix(hue_turning(value))


class SaturationMatrix(_ByValue):
    """0 is grey, mixed from the channels by `desat`, and 1 changes nothing."""

    def __init__(self, value: float, desat: Sequence[float] = LUMINANCE) -> None:
        self.value = value
        self.desat = desat

    def get(self, value: float) -> Matrix:
        return Matrix(saturating(value, self.desat))


class TintMatrix(ColorMatrix):
    """Multiplies by a colour."""

    def __init__(self, color: Any) -> None:
        self.color = Color(color)

    def __call__(self, other: Any, done: float) -> Matrix:
        start = other if type(other) is type(self) else self
        *rgb, alpha = between(start.color.rgba, self.color.rgba, done)
        return _per_axis([share * alpha for share in rgb], last=alpha)


class ColorizeMatrix(ColorMatrix):
    """Takes black and white to two colours."""

    def __init__(self, black_color: Any, white_color: Any) -> None:
        self.black_color = Color(black_color)
        self.white_color = Color(white_color)

    def __call__(self, other: Any, done: float) -> Matrix:
        start = other if type(other) is type(self) else self
        black = between(start.black_color.rgb, self.black_color.rgb, done)
        white = between(start.white_color.rgb, self.white_color.rgb, done)
        return _per_axis([light - dark for light, dark in zip(white, black)], black)


def SepiaMatrix(tint: Any = "#ffeec2", desat: Sequence[float] = LUMINANCE) -> ColorMatrix:
    """Grey, then tinted."""
    return TintMatrix(tint) * SaturationMatrix(0.0, desat)


def mix(old: Any, new: Any, t: float) -> Matrix:
    """The matrix `t` of the way from `old`, which may be None, to `new`. A plain Matrix does not move."""
    result = new(old, t) if callable(new) else new
    if not isinstance(result, Matrix):
        raise TypeError(f"expected a Matrix or a ColorMatrix, not {result!r}")
    return result


def cells(value: Any) -> list[float]:
    """The 16 numbers, row by row, that multiply a premultiplied rgba column."""
    return list(mix(None, value, 1.0).cells)
