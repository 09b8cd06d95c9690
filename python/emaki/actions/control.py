"""Actions that show screens, end interactions and move the story."""

from __future__ import annotations

from emaki import renpy
from emaki.actions.base import StockAction
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Call", "Hide", "Jump", "NullAction", "Return", "Show", "ShowTransient", "ToggleScreen"]


def _restart_with(transition: Any) -> None:
    if transition is not None:
        renpy.transition(transition)
    renpy.restart_interaction()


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
        if store.main_menu and renpy.has_screen("main_menu"):
            renpy.show_menu("main_menu")
            return None
        return True


class Jump(StockAction):
    """Jumps to a label."""

    def __init__(self, label: str) -> None:
        self.label = label

    def __call__(self) -> None:
        renpy.jump(self.label)


class Call(StockAction):
    """Ends the statement, and calls a label."""

    def __init__(self, label: str, *args: Any, **kwargs: Any) -> None:
        self.label = label
        self.args = args
        self.kwargs = kwargs

    def __call__(self) -> None:
        renpy.call(self.label, *self.args, **self.kwargs)


class Show(StockAction):
    """Shows a screen, and is selected while that is shown."""

    def __init__(self, screen: str, transition: Any = None, *args: Any, **kwargs: Any) -> None:
        self.screen = screen
        self.transition = transition
        self.args = args
        self.kwargs = kwargs

    def __call__(self) -> None:
        renpy.show_screen(self.screen, *self.args, **self.kwargs)
        _restart_with(self.transition)

    def get_selected(self) -> bool:
        return renpy.get_screen(self.kwargs.get("_tag") or self.screen, self.kwargs.get("_layer")) is not None


class ShowTransient(Show):
    """Shows a screen until the interaction ends."""

    def __init__(self, screen: str, transition: Any = None, *args: Any, **kwargs: Any) -> None:
        super().__init__(screen, transition, *args, _transient=True, **kwargs)


class ToggleScreen(Show):
    """Shows a screen, or hides it if it is shown."""

    def __call__(self) -> None:
        if self.get_selected():
            Hide(self.kwargs.get("_tag") or self.screen, self.transition, self.kwargs.get("_layer"))()
        else:
            super().__call__()


class Hide(StockAction):
    """Hides a screen: by default, the one that the action is in."""

    def __init__(self, screen: str | None = None, transition: Any = None, _layer: str | None = None,
                 immediately: bool = False) -> None:
        self.screen = screen
        self.transition = transition
        self.layer = _layer
        self.immediately = immediately

    def __call__(self) -> None:
        if self.screen is not None:
            renpy.hide_screen(self.screen, layer=self.layer, immediately=self.immediately)
        elif (current := renpy.current_screen()) is not None:
            renpy.hide_screen(current.tag, layer=current.layer, immediately=self.immediately)
        _restart_with(self.transition)
