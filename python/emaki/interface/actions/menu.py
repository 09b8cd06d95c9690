"""Actions that enter and leave the menus."""

from __future__ import annotations

import _emaki
from emaki.core import messages
from emaki.core.action import StockAction
from emaki.core.config import config
from emaki.core.stores import store
from emaki.interface.game_menu import show_menu
from emaki.persistence import leaving
from emaki.persistence.leaving import full_restart
from emaki.persistence.saves.saving import save_before_leaving
from emaki.runtime import confirm
from emaki.runtime.contexts import call_in_new_context, jump_out_of_context
from emaki.runtime.desktop import open_url
from emaki.runtime.flow import has_label
from emaki.runtime.screens import get_screen, has_screen, notify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ShowMenu(StockAction):
    """Enters the game menu at a screen, or changes to that screen within it."""

    def __init__(self, screen: str | None = None, *args: Any, **kwargs: Any) -> None:
        self.screen = screen
        self.args = args
        self.kwargs = kwargs

    def _screen(self) -> Any:
        return self.screen or getattr(store, "_game_menu_screen", None)

    def __call__(self) -> None:
        if self._screen() is not None:
            show_menu(self._screen(), *self.args, **self.kwargs)

    def get_selected(self) -> bool:
        screen = self._screen()
        return screen is not None and get_screen(screen) is not None

    def get_sensitive(self) -> bool:
        screen = self._screen()
        return screen is not None and not (screen == "save" and (store.main_menu or store._in_replay))


class Start(StockAction):
    """Leaves the menu, and plays from a label."""

    def __init__(self, label: str = "start") -> None:
        self.label = label

    def __call__(self) -> None:
        jump_out_of_context(self.label)


class MainMenu(StockAction):
    """Ends the game, and goes back to the main menu."""

    def __init__(self, confirm: bool = True, save: bool = True) -> None:
        self.confirm = confirm
        self.save = save

    def __call__(self) -> None:
        if not self.get_sensitive():
            return
        if self.save:
            save_before_leaving()
        if self.confirm:
            confirm.ask(messages.MAIN_MENU, MainMenu(False, self.save), None)
        else:
            full_restart(config.game_main_transition or False, save=self.save)

    def get_sensitive(self) -> bool:
        return not store.main_menu


class Quit(StockAction):
    """Quits. By default it asks first, except at the main menu."""

    def __init__(self, confirm: bool | None = None) -> None:
        self.confirm = confirm

    def __call__(self) -> None:
        save_before_leaving()
        if self.confirm or (self.confirm is None and not store.main_menu):
            confirm.ask(messages.QUIT, Quit(False), None)
        else:
            leaving.quit(save=True)


class Help(StockAction):
    """Calls a label of help or opens a file of it; with neither, shows the help screen."""

    def __init__(self, help: str | None = None) -> None:
        self.help = help

    def __call__(self) -> None:
        topic = self.help or config.help
        if not topic:
            if config.help_screen and has_screen(config.help_screen):
                show_menu(config.help_screen)
        elif has_label(topic):
            call_in_new_context(topic)
        else:
            from pathlib import Path
            open_url(Path(config.basedir, topic).as_uri())


def GamepadExists(developer: bool = True) -> bool:
    """`developer` counts for nothing, since a game that runs from a folder is in developer mode for its players too."""
    return _emaki.gamepad_count() > 0


class GamepadCalibrate(StockAction):
    """Emaki has no calibration of its own, so this only tells the player."""

    def __call__(self) -> None:
        notify("Controllers cannot be calibrated here.")


def game_menu(screen: str | None = None) -> None:
    ShowMenu(screen)()
