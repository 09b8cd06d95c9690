"""The actions behind the choices of a menu."""

from __future__ import annotations

from emaki.core.action import StockAction
from emaki.core.config import config
from emaki.runtime import flow, seen
from emaki.runtime.rollback.timeline import in_fixed_rollback, roll_forward_info

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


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
        # A disabled choice can still be made by the game's own code, as in Ren'Py.
        if self.sensitive and not self.get_sensitive():
            return None
        seen.mark_chosen(self.label, self.location)
        return self.value

    def get_chosen(self) -> bool:
        return seen.chosen(self.label, self.location)

    def get_selected(self) -> bool:
        return in_fixed_rollback() and bool(roll_forward_info() == self.value)

    def get_sensitive(self) -> bool:
        return self.sensitive and (not in_fixed_rollback() or (self.get_selected() and not self.block_all))


class ChoiceJump(ChoiceReturn):
    def __call__(self) -> None:
        if super().__call__() is not None:
            flow.jump(self.value)

    def get_selected(self) -> bool:
        jumped_to = getattr(roll_forward_info(), "label", None)
        return in_fixed_rollback() and bool(jumped_to == self.value)
