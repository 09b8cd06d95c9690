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


def whole_if_so(number: float) -> float:
    """For a number that the engine keeps as a float, and that a game most likely gave as an int."""
    return int(number) if float(number).is_integer() else number


def _keep_absolute(name: str) -> None:
    plain = getattr(float, name)

    def method(*operands: Any) -> Any:
        result = plain(*operands)
        return result if result is NotImplemented else absolute(result)

    setattr(absolute, name, method)


for _operation in ("add", "sub", "mul", "truediv", "floordiv", "mod"):
    _keep_absolute(f"__{_operation}__")
    _keep_absolute(f"__r{_operation}__")
for _operation in ("neg", "pos", "abs"):
    _keep_absolute(f"__{_operation}__")


class position(DictEquality):
    """Pixels plus a share of the room."""

    def __init__(self, absolute: float = 0, relative: float = 0) -> None:
        self.absolute = absolute
        self.relative = relative

    def __repr__(self) -> str:
        return f"position({self.absolute!r}, {self.relative!r})"
