"""Equality by class and fields, which lets a screen that runs again keep what it has."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["DictEquality"]


class DictEquality:
    """Objects of one class are equal when their fields are."""

    def __eq__(self, other: Any) -> bool:
        return self is other or (type(self) is type(other) and self.__dict__ == other.__dict__)

    def __hash__(self) -> int:
        return hash(type(self))
