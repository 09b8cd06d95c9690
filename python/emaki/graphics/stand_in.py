"""What a game gets for one of Ren'Py's inner objects, which Emaki does not have."""

from __future__ import annotations

import functools
import sys

from emaki.core.errors import GameError
from emaki.core.notice import warn
from emaki.graphics.base import Displayable, Stock
from emaki.graphics.custom import Render

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _is_engines(frame: Any) -> bool:
    return frame.f_globals.get("__name__", "").partition(".")[0] in ("emaki", "pygame")


class StandIn(Stock):
    """It draws nothing, and gives itself for any attribute, item or call. To use it as a value is an error."""

    __path__, __spec__ = (), None  # So that a module below it can be imported.
    _missing = "such object"  # For one from a save of format 1.

    def __init__(self, missing: str) -> None:
        super().__init__("null")
        self._missing = missing

    def __getattr__(self, name: str) -> StandIn:
        if name.startswith("__") or hasattr(type(self), name) or name in ("_compose", "_describe_plain"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: Any, **kwargs: Any) -> StandIn:
        return self

    def __getitem__(self, key: Any) -> StandIn:
        return self

    def __setitem__(self, key: Any, value: Any) -> None:
        return None

    def _refuse(self, *_: Any) -> Any:
        raise GameError(f"Emaki has no {self._missing}, so it has no value to use")

    def __bool__(self) -> bool:
        """The engine may pass it on, and test it as it does any displayable."""
        return False if _is_engines(sys._getframe(1)) else bool(self._refuse())

    def __eq__(self, other: object) -> bool:
        return self is other if _is_engines(sys._getframe(1)) else bool(self._refuse())

    __hash__ = object.__hash__

    def __instancecheck__(self, instance: object) -> bool:
        return False

    def __mro_entries__(self, bases: Any) -> tuple[type]:
        return (Blank,)

    def __getattribute__(self, name: str) -> Any:
        # For a subclass that calls `Base.__init__(self)`.
        return Blank.__init__ if name == "__init__" else super().__getattribute__(name)


for _name in """add radd sub rsub mul rmul truediv rtruediv floordiv rfloordiv mod neg abs lt le gt ge int float index
        round len iter contains str format""".split():
    setattr(StandIn, f"__{_name}__", StandIn._refuse)


class Blank(Displayable):
    """The base of a class that inherits from a stand-in."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__()

    def render(self, width: float, height: float, st: float, at: float) -> Any:
        return Render(0, 0)


def stand_in(name: str) -> StandIn:
    warn(f"Emaki has no {name}, so what uses it does nothing")
    return StandIn(name)


@functools.lru_cache(maxsize=256)
def _name_at(code: Any, offset: int) -> str | None:
    """The name that the running instruction spells out. Code from `eval` or from text has no source to parse."""
    import dis
    running = [each for each in dis.get_instructions(code) if each.offset <= offset][-1]
    return str(running.argval) if running.opcode in dis.hasname else None


def missing_attribute(name: str) -> StandIn:
    """For a `__getattr__`. A game that only asks, as with `hasattr`, is told the truth."""
    frame: Any = sys._getframe(1)
    while frame is not None and _is_engines(frame):
        frame = frame.f_back
    last = name.rpartition(".")[2]
    if frame and not last.startswith("__") and last in frame.f_code.co_names:
        if _name_at(frame.f_code, frame.f_lasti) == last:
            return stand_in(name)
    raise AttributeError(f"{name} is not among the names that Emaki has")
