"""Actions that wrap others."""

from __future__ import annotations

from emaki.core.action import StockAction, is_selected, is_sensitive, run, run_periodic, run_unhovered, tooltip_of
from emaki.runtime import confirm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def If(expression: Any, true: Any = None, false: Any = None) -> Any:
    """Chooses between two actions."""
    return true if expression else false


class Proxy(StockAction):
    """Behaves as another action, or list of them, in all that a subclass leaves alone."""

    def __init__(self, action: Any) -> None:
        self.action = action

    def __call__(self) -> Any:
        return run(self.action)

    def get_sensitive(self) -> bool:
        return self.action is not None and is_sensitive(self.action)

    def get_selected(self) -> bool:
        return is_selected(self.action)

    def get_tooltip(self) -> Any:
        return tooltip_of(self.action)

    def unhovered(self) -> None:
        run_unhovered(self.action)

    def periodic(self, st: float) -> Any:
        return run_periodic(self.action, st)


class InvertSelected(Proxy):
    """Is selected when its action is not."""

    def get_selected(self) -> bool:
        return not is_selected(self.action)


class Confirm(Proxy):
    """Asks before it runs `yes`."""

    def __init__(self, prompt: str, yes: Any, no: Any = None, confirm_selected: bool = False, **kwargs: Any) -> None:
        self.prompt = prompt
        self.action = yes
        self.no = no
        self.confirm_selected = confirm_selected
        self.kwargs = kwargs

    def __call__(self) -> Any:
        if self.get_selected() and not self.confirm_selected:
            return run(self.action)
        confirm.ask(self.prompt, self.action, self.no, **self.kwargs)
        return None
