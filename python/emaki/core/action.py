"""The base of all actions, and running and questioning one: None, a callable, or lists of them."""

from __future__ import annotations

from emaki.core.equality import DictEquality
from emaki.core.state import process

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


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


class Unavailable(StockAction):
    """An action that is never sensitive."""

    def __call__(self) -> None:
        return None

    def get_sensitive(self) -> bool:
        return False


_LISTS = (list, tuple)


class _Decider(StockAction):
    """Holds an action, or a plain truth value."""

    def __init__(self, expression: Any) -> None:
        self.expression = expression

    def __call__(self) -> Any:
        return self.expression() if isinstance(self.expression, Action) else None


class SelectedIf(_Decider):
    """Alone decides whether the list that it is in is selected."""

    def get_selected(self) -> Any:
        return self.expression.get_selected() if isinstance(self.expression, Action) else self.expression


class SensitiveIf(_Decider):
    """Alone decides whether the list that it is in is sensitive."""

    def get_sensitive(self) -> Any:
        return self.expression.get_sensitive() if isinstance(self.expression, Action) else self.expression


def run(action: Any, *args: Any, **kwargs: Any) -> Any:
    """Returns the last result that is not None."""
    if not isinstance(action, _LISTS):
        result = None if action is None else action(*args, **kwargs)
        process.effects += action is not None and result is None
        return result
    last = None
    for part in action:
        result = run(part, *args, **kwargs)
        if result is not None:
            last = result
    return last


def run_unhovered(action: Any) -> None:
    if isinstance(action, Action):
        action.unhovered()
    elif isinstance(action, _LISTS):
        for part in action:
            run_unhovered(part)


def is_sensitive(action: Any) -> bool:
    if isinstance(action, Action):
        return bool(action.get_sensitive())
    if not isinstance(action, _LISTS):
        return True
    for part in action:
        if isinstance(part, SensitiveIf):
            return bool(part.get_sensitive())
    return all(map(is_sensitive, action))


def is_selected(action: Any) -> bool:
    if isinstance(action, Action):
        return bool(action.get_selected())
    if not isinstance(action, _LISTS):
        return False
    for part in action:
        if isinstance(part, SelectedIf):
            return bool(part.get_selected())
    return any(map(is_selected, action))


def is_periodic(action: Any) -> bool:
    if isinstance(action, _LISTS):
        return any(map(is_periodic, action))
    return isinstance(action, Action) and type(action).periodic is not Action.periodic


def run_periodic(action: Any, st: float) -> Any:
    """The seconds until it is next due, or None."""
    if not isinstance(action, _LISTS):
        return action.periodic(st) if isinstance(action, Action) else None
    waits = [run_periodic(part, st) for part in action]
    return min((wait for wait in waits if wait is not None), default=None)


def tooltip_of(action: Any) -> Any:
    """The first tooltip that is not None."""
    if isinstance(action, Action):
        return action.get_tooltip()
    if isinstance(action, _LISTS):
        for part in action:
            tooltip = tooltip_of(part)
            if tooltip is not None:
                return tooltip
    return None
