"""The base of all actions."""

from __future__ import annotations

from emaki.equality import DictEquality

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Action"]


class Action:
    """What a button does. A result other than None ends the interaction."""

    alt: Any = None

    def __call__(self) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must define __call__(self)")

    def get_sensitive(self) -> Any:
        return True

    def get_selected(self) -> Any:
        return False

    def get_tooltip(self) -> Any:
        return None

    def periodic(self, st: float) -> Any:
        return None

    def unhovered(self) -> Any:
        return None

    def predict(self) -> None:
        return None


class StockAction(Action, DictEquality):
    """An action that is nothing but its fields. An author's may have state of its own, and is equal only to itself."""
