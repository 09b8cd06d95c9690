"""Actions that enter and leave the menus."""

from __future__ import annotations

import _emaki
from emaki import renpy
from emaki.actions.base import StockAction
from emaki.config import config
from emaki.stores import store
from emaki.translatable import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["GamepadCalibrate", "GamepadExists", "Help", "MainMenu", "Quit", "ShowMenu", "Start"]

# Games' translations are keyed by these words.
QUIT = _("Are you sure you want to quit?")
MAIN_MENU = _("Are you sure you want to return to the main menu?\nThis will lose unsaved progress.")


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
            renpy.show_menu(self._screen(), *self.args, **self.kwargs)

    def get_selected(self) -> bool:
        screen = self._screen()
        return screen is not None and renpy.get_screen(screen) is not None

    def get_sensitive(self) -> bool:
        screen = self._screen()
        return screen is not None and not (screen == "save" and (store.main_menu or store._in_replay))


class Start(StockAction):
    """Leaves the menu, and plays from a label."""

    def __init__(self, label: str = "start") -> None:
        self.label = label

    def __call__(self) -> None:
        renpy.jump_out_of_context(self.label)


class MainMenu(StockAction):
    """Ends the game, and goes back to the main menu."""

    def __init__(self, confirm: bool = True, save: bool = True) -> None:
        self.confirm = confirm
        self.save = save

    def __call__(self) -> None:
        if not self.get_sensitive():
            return
        if self.save:
            renpy.save_before_leaving()
        if self.confirm:
            renpy.ask(MAIN_MENU, MainMenu(False, self.save), None)
        else:
            renpy.full_restart(config.game_main_transition or False, save=self.save)

    def get_sensitive(self) -> bool:
        return not store.main_menu


class Quit(StockAction):
    """Quits. By default it asks first, except at the main menu."""

    def __init__(self, confirm: bool | None = None) -> None:
        self.confirm = confirm

    def __call__(self) -> None:
        renpy.save_before_leaving()
        if self.confirm or (self.confirm is None and not store.main_menu):
            renpy.ask(QUIT, Quit(False), None)
        else:
            renpy.quit(save=True)


class Help(StockAction):
    """Calls a label of help or opens a file of it; with neither, shows the help screen."""

    def __init__(self, help: str | None = None) -> None:
        self.help = help

    def __call__(self) -> None:
        topic = self.help or config.help
        if not topic:
            if config.help_screen and renpy.has_screen(config.help_screen):
                renpy.show_menu(config.help_screen)
        elif renpy.has_label(topic):
            renpy.call_in_new_context(topic)
        else:
            from pathlib import Path
            renpy.open_url(Path(config.basedir, topic).as_uri())


def GamepadExists(developer: bool = True) -> bool:
    """`developer` counts for nothing, since a game that runs from a folder is in developer mode for its players too."""
    return _emaki.gamepad_count() > 0


class GamepadCalibrate(StockAction):
    """Emaki has no calibration of its own, so this only tells the player."""

    def __call__(self) -> None:
        renpy.notify("Controllers cannot be calibrated here.")
