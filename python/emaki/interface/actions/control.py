"""Actions that end interactions, move the story or tell the player something."""

from __future__ import annotations

from emaki.core.action import StockAction
from emaki.core.stores import store
from emaki.interface.game_menu import show_menu
from emaki.runtime import flow, interaction
from emaki.runtime.events import restart_interaction
from emaki.runtime.screens import current_screen, has_screen, notify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class NullAction(StockAction):
    """Does nothing, but leaves its button sensitive."""

    def __call__(self) -> None:
        return None


class Return(StockAction):
    """Ends the interaction with `value`, or True. With no value, a page of the main menu goes back to its first."""

    def __init__(self, value: Any = None) -> None:
        self.value = value

    def __call__(self) -> Any:
        if self.value is not None:
            return self.value
        if store.main_menu and has_screen("main_menu"):
            show_menu("main_menu")
            return None
        return True


class Jump(StockAction):
    """Jumps to a label."""

    def __init__(self, label: str) -> None:
        self.label = label

    def __call__(self) -> None:
        flow.jump(self.label)


class Call(StockAction):
    """Ends the statement, and calls a label."""

    def __init__(self, label: str, *args: Any, **kwargs: Any) -> None:
        self.label = label
        self.args = args
        self.kwargs = kwargs

    def __call__(self) -> None:
        flow.call(self.label, *self.args, **self.kwargs)


class Notify(StockAction):
    """Shows a message for a moment."""

    def __init__(self, message: str) -> None:
        self.message = message

    def __call__(self) -> None:
        notify(self.message)


class With(StockAction):
    """Starts a transition."""

    def __init__(self, transition: Any) -> None:
        self.transition = transition

    def __call__(self) -> None:
        interaction.transition(self.transition)
        restart_interaction()


def CurrentScreenName() -> Any:
    """The name of the outermost screen that is running, or None."""
    screen = current_screen()
    return None if screen is None else screen.name
