"""Actions that move through the story's past."""

from __future__ import annotations

from emaki import renpy
from emaki.actions.base import StockAction
from emaki.config import config
from emaki.state import seen
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["EndReplay", "Replay", "RestartStatement", "RollForward", "Rollback", "RollbackToIdentifier"]

# Games' translations are keyed by these words.
END_REPLAY = "Are you sure you want to end the replay?"


class Rollback(StockAction):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self.args = args
        self.kwargs = kwargs if args else {"force": "menu"} | kwargs

    def __call__(self) -> None:
        renpy.rollback(*self.args, **self.kwargs)

    def get_sensitive(self) -> bool:
        return renpy.can_rollback()


class RollbackToIdentifier(StockAction):
    """To the line of a history entry."""

    def __init__(self, identifier: Any) -> None:
        self.identifier = identifier

    def __call__(self) -> None:
        if (steps := renpy.get_identifier_checkpoints(self.identifier)) is not None:
            renpy.rollback("menu", steps)

    def get_sensitive(self) -> bool:
        return renpy.can_rollback() and renpy.get_identifier_checkpoints(self.identifier) is not None


class RollForward(StockAction):
    def __call__(self) -> Any:
        return renpy.roll_forward_result()

    def get_sensitive(self) -> bool:
        return renpy.roll_forward_result() is not None


class RestartStatement(StockAction):
    def __call__(self) -> None:
        renpy.rollback(True, 0, defer=True)


class Replay(StockAction):
    """Unless `locked` says otherwise, it is locked until the label has been seen."""

    def __init__(self, label: str, scope: dict[str, Any] | None = None, locked: bool | None = None) -> None:
        self.label = label
        self.scope = scope
        self.locked = locked

    def __call__(self) -> None:
        if self.get_sensitive():
            renpy.call_replay(self.label, self.scope)

    def get_sensitive(self) -> bool:
        return seen.seen_label(self.label) if self.locked is None else not self.locked


class EndReplay(StockAction):
    def __init__(self, confirm: bool = True) -> None:
        self.confirm = confirm

    def __call__(self) -> None:
        if self.confirm and self.get_sensitive():
            return renpy.ask(END_REPLAY, EndReplay(False))
        renpy.end_replay()

    def get_sensitive(self) -> bool:
        return bool(store._in_replay)


class ChoiceReturn(StockAction):
    """A choice that the player cannot change once rollback has been fixed."""

    def __init__(self, label: Any, value: Any, location: Any = None, block_all: bool | None = None,
                 sensitive: bool = True, args: Any = None, kwargs: Any = None) -> None:
        self.label = label
        self.value = value
        self.location = location
        self.block_all = config.fix_rollback_without_choice if block_all is None else block_all
        self.sensitive = sensitive
        self.args = args or ()
        self.kwargs = kwargs or {}

    def __call__(self) -> Any:
        if not self.get_sensitive():
            return None
        seen.mark_chosen(self.label, self.location)
        return self.value

    def get_chosen(self) -> bool:
        return seen.chosen(self.label, self.location)

    def get_selected(self) -> bool:
        return renpy.in_fixed_rollback() and bool(renpy.roll_forward_info() == self.value)

    def get_sensitive(self) -> bool:
        return self.sensitive and (not renpy.in_fixed_rollback() or (self.get_selected() and not self.block_all))


class ChoiceJump(ChoiceReturn):
    def __call__(self) -> None:
        if super().__call__() is not None:
            renpy.jump(self.value)

    def get_selected(self) -> bool:
        jumped_to = getattr(renpy.roll_forward_info(), "label", None)
        return renpy.in_fixed_rollback() and bool(jumped_to == self.value)
