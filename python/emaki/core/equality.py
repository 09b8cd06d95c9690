"""Equality by class and fields, which lets a screen that runs again keep what it has."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class DictEquality:
    """Objects of one class are equal when their fields are."""

    def __eq__(self, other: Any) -> bool:
        return self is other or (type(self) is type(other) and self.__dict__ == other.__dict__)

    def __hash__(self) -> int:
        return hash(type(self))


class FieldEquality:
    """The same, for the fields that a subclass lists."""

    identity_fields: Any = ()
    equality_fields: Any = ()

    def __eq__(self, other: Any) -> bool:
        return (type(self) is type(other)
                and all(getattr(self, name) is getattr(other, name) for name in self.identity_fields)
                and all(getattr(self, name) == getattr(other, name) for name in self.equality_fields))

    def __hash__(self) -> int:
        return hash(type(self))
