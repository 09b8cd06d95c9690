"""Actions that move through the story's past."""

from __future__ import annotations

from emaki.core import messages
from emaki.core.action import StockAction
from emaki.core.stores import store
from emaki.runtime import confirm, seen
from emaki.runtime.replay import call_replay, end_replay
from emaki.runtime.rollback import timeline
from emaki.runtime.rollback.timeline import can_rollback, get_identifier_checkpoints, roll_forward_result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Rollback(StockAction):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self.args = args
        self.kwargs = kwargs if args else {"force": "menu"} | kwargs

    def __call__(self) -> None:
        timeline.rollback(*self.args, **self.kwargs)

    def get_sensitive(self) -> bool:
        return can_rollback()


class RollbackToIdentifier(StockAction):
    """To the line of a history entry."""

    def __init__(self, identifier: Any) -> None:
        self.identifier = identifier

    def __call__(self) -> None:
        if (steps := get_identifier_checkpoints(self.identifier)) is not None:
            timeline.rollback("menu", steps)

    def get_sensitive(self) -> bool:
        return can_rollback() and get_identifier_checkpoints(self.identifier) is not None


class RollForward(StockAction):
    def __call__(self) -> Any:
        return roll_forward_result()

    def get_sensitive(self) -> bool:
        return roll_forward_result() is not None


class RestartStatement(StockAction):
    def __call__(self) -> None:
        timeline.rollback(True, 0, defer=True)


class Replay(StockAction):
    """Unless `locked` says otherwise, it is locked until the label has been seen."""

    def __init__(self, label: str, scope: dict[str, Any] | None = None, locked: bool | None = None) -> None:
        self.label = label
        self.scope = scope
        self.locked = locked

    def __call__(self) -> None:
        if self.get_sensitive():
            call_replay(self.label, self.scope)

    def get_sensitive(self) -> bool:
        return seen.seen_label(self.label) if self.locked is None else not self.locked


class EndReplay(StockAction):
    def __init__(self, confirm: bool = True) -> None:
        self.confirm = confirm

    def __call__(self) -> None:
        if self.confirm and self.get_sensitive():
            return confirm.ask(messages.END_REPLAY, EndReplay(False))
        end_replay()

    def get_sensitive(self) -> bool:
        return bool(store._in_replay)
