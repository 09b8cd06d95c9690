"""The two kinds of position that are not plain numbers."""

from __future__ import annotations

from emaki.core.equality import DictEquality

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class absolute(float):
    """Pixels, which may be fractional. Arithmetic keeps it so."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"absolute({float(self)!r})"

    def __str__(self) -> str:
        return repr(float(self))

    def __divmod__(self, other: float) -> tuple[float, float]:
        return self // other, self % other

    def __rdivmod__(self, other: float) -> tuple[float, float]:
        return other // self, other % self


def whole_if_so(number: float) -> float:
    """For a number that the engine keeps as a float, and that a game most likely gave as an int."""
    return int(number) if float(number).is_integer() else number


def _keep_absolute(name: str) -> None:
    plain = getattr(float, name)

    def method(*operands: Any) -> Any:
        result = plain(*operands)
        return absolute(result) if type(result) is float else result

    setattr(absolute, name, method)


for _operation in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow"):
    _keep_absolute(f"__{_operation}__")
    _keep_absolute(f"__r{_operation}__")
for _operation in ("neg", "pos", "abs"):
    _keep_absolute(f"__{_operation}__")


class position(DictEquality):
    """Pixels plus a share of the room. One number is read as any position is: a plain float is a share."""

    def __init__(self, absolute: Any = 0, relative: float | None = None) -> None:
        if relative is None and isinstance(absolute, position):
            absolute, relative = absolute.absolute, absolute.relative
        elif relative is None:
            absolute, relative = (0, absolute) if type(absolute) is float else (absolute, 0)
        self.absolute: float = absolute
        self.relative: float = relative

    def __repr__(self) -> str:
        return f"position(absolute={self.absolute!r}, relative={self.relative!r})"

    def __add__(self, other: Any) -> Any:
        if not isinstance(other, position):
            return NotImplemented
        return position(self.absolute + other.absolute, self.relative + other.relative)

    def __sub__(self, other: Any) -> Any:
        return self + -other if isinstance(other, position) else NotImplemented

    def __mul__(self, factor: Any) -> Any:
        if not isinstance(factor, (int, float)):
            return NotImplemented
        return position(self.absolute * factor, self.relative * factor)

    __rmul__ = __mul__

    def __truediv__(self, divisor: Any) -> Any:
        return self * (1 / divisor) if isinstance(divisor, (int, float)) else NotImplemented

    def __neg__(self) -> position:
        return position(-self.absolute, -self.relative)

    def __pos__(self) -> position:
        return self
