"""The actions that the engine's own questions are made of: showing and hiding screens, and calling a function."""

from __future__ import annotations

from emaki.core.action import StockAction
from emaki.runtime import interaction
from emaki.runtime.events import restart_interaction
from emaki.runtime.screens import current_screen, get_screen, hide_screen, show_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _restart_with(transition: Any) -> None:
    if transition is not None:
        interaction.transition(transition)
    restart_interaction()


class Show(StockAction):
    """Shows a screen, and is selected while that is shown."""

    def __init__(self, screen: str, transition: Any = None, *args: Any, **kwargs: Any) -> None:
        self.screen = screen
        self.transition = transition
        self.args = args
        self.kwargs = kwargs

    def __call__(self) -> None:
        show_screen(self.screen, *self.args, **self.kwargs)
        _restart_with(self.transition)

    def get_selected(self) -> bool:
        return get_screen(self.kwargs.get("_tag") or self.screen, self.kwargs.get("_layer")) is not None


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
            hide_screen(self.screen, layer=self.layer, immediately=self.immediately)
        elif (current := current_screen()) is not None:
            hide_screen(current.tag, layer=current.layer, immediately=self.immediately)
        _restart_with(self.transition)


class Function(StockAction):
    """Calls a function, then runs the screens again unless `_update_screens` is false."""

    def __init__(self, callable: Any, *args: Any, _update_screens: bool = True, **kwargs: Any) -> None:
        self.callable = callable
        self.args = args
        self.kwargs = kwargs
        self.update_screens = _update_screens

    def __call__(self) -> Any:
        result = self.callable(*self.args, **self.kwargs)
        if self.update_screens:
            restart_interaction()
        return result
