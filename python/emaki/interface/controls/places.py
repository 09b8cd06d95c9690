"""Where an action, a bar value or an input value keeps its value."""

from __future__ import annotations

from emaki.core.stores import store
from emaki.runtime.screens import current_screen, local_scope

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Place:
    """A key in an owner. Owners are compared by identity: two dicts that look alike are still two places."""

    __slots__ = ("owner", "key")

    def __init__(self, owner: Any, key: Any) -> None:
        self.owner = owner
        self.key = key

    def __eq__(self, other: Any) -> bool:
        return type(self) is type(other) and self.owner is other.owner and bool(self.key == other.key)

    def get(self) -> Any:
        return self.root()[self.key]

    def set(self, value: Any) -> None:
        self.root()[self.key] = value

    def root(self) -> Any:
        return self.owner

    def holds(self, value: Any) -> bool:
        """False too if nothing is there yet."""
        try:
            return bool(self.get() == value)
        except (AttributeError, LookupError):
            return False


class Field(Place):
    """An attribute, or a dotted path of them."""

    __slots__ = ()

    def get(self) -> Any:
        value = self.root()
        for name in self.key.split("."):
            value = getattr(value, name)
        return value

    def set(self, value: Any) -> None:
        path, _, name = self.key.rpartition(".")
        setattr(Field(self.root(), path).get() if path else self.root(), name, value)


class Variable(Field):
    __slots__ = ()

    def __init__(self, name: str) -> None:
        self.owner = None
        self.key = name

    def root(self) -> Any:
        return store


class ScreenVariable(Place):
    """In whichever screen is current when it is read or set."""

    __slots__ = ()

    def __init__(self, name: str) -> None:
        self.owner = None
        self.key = name

    def root(self) -> Any:
        screen = current_screen()
        if screen is None:
            raise LookupError(f"the screen variable {self.key!r} is used outside a screen")
        return screen.scope


def local_variable(name: str) -> Place:
    """In the screen, or used screen, whose statements are running now."""
    return Place(local_scope(), name)
