"""Actions that save, load and delete."""

from __future__ import annotations

import time

from emaki.core import messages
from emaki.core.action import StockAction, run
from emaki.core.config import config
from emaki.core.stores import store
from emaki.interface.actions.control import Notify
from emaki.interface.actions.file_pages import FileCurrentPage, FileNewest, slot_of
from emaki.persistence.saves import saving, slots
from emaki.persistence.saves.saving import take_screenshot
from emaki.runtime import confirm
from emaki.runtime.events import restart_interaction
from emaki.runtime.screen_actions import Function
from emaki.runtime.screens import current_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _FileAction(StockAction):
    def __init__(self, name: Any, confirm: bool, page: Any, slot: bool) -> None:
        self.name = int(time.time()) if name is None else name
        self.confirm = confirm
        self.page = page
        self.slot = slot

    def _slot(self) -> str:
        return slot_of(self.name, self.page, self.slot)


class FileSave(_FileAction):
    """With `cycle`, the saves from this slot on move on by one first. `action` runs if the game was saved."""

    def __init__(self, name: Any, confirm: bool = True, newest: bool = True, page: Any = None, cycle: bool = False,
                 slot: bool = False, action: Any = None) -> None:
        super().__init__(name, confirm, page, slot)
        self.cycle = cycle
        self.action = action

    def __call__(self) -> Any:
        if not self.get_sensitive():
            return None
        if self.confirm and not self.cycle and slots.is_used(self._slot()):
            return confirm.ask(messages.OVERWRITE_SAVE, FileSave(self._slot(), False, slot=True, action=self.action))
        names = [self._slot()]
        if self.cycle and not self.slot:
            following = int(self.name) + 1 if str(self.name).isdecimal() else 2
            names += [slot_of(number, self.page) for number in range(following, config.quicksave_slots + 1)]
        return run(self.action) if saving.save_in_turn(names, store.save_name) else None

    def get_sensitive(self) -> bool:
        return saving.can_save() and (self.slot or (self.page or FileCurrentPage()) != "auto")

    def get_selected(self) -> bool:
        return bool(self.confirm) and FileNewest(self._slot(), slot=True)


def _load(slot: str, question: str | None) -> None:
    if question is None or store.main_menu or slots.problem_with(slot):
        return saving.load(slot)
    # An automatic save now would move the one that is wanted.
    if not slot.startswith(saving.autosave_prefix()):
        saving.save_before_leaving()
    confirm.ask(question, Function(saving.load, slot))


class FileLoad(_FileAction):
    def __init__(self, name: Any, confirm: bool = True, page: Any = None, newest: bool = True, cycle: bool = False,
                 slot: bool = False) -> None:
        super().__init__(name, confirm, page, slot)
        self.newest = newest

    def __call__(self) -> None:
        if self.get_sensitive():
            _load(self._slot(), messages.LOADING if self.confirm else None)

    def get_sensitive(self) -> bool:
        """A damaged save can be clicked, and then says what is wrong."""
        return not store._in_replay and slots.is_used(self._slot())

    def get_selected(self) -> bool:
        return bool(self.confirm and self.newest) and FileNewest(self._slot(), slot=True)


class FileDelete(_FileAction):
    def __init__(self, name: Any, confirm: bool = True, page: Any = None, slot: bool = False) -> None:
        super().__init__(name, confirm, page, slot)

    def __call__(self) -> None:
        if self.confirm and self.get_sensitive():
            return confirm.ask(messages.DELETE_SAVE, FileDelete(self._slot(), False, slot=True))
        try:
            slots.unlink_save(self._slot())
        except OSError as error:
            saving.tell(f"The save could not be deleted: {error.strerror}.")
        restart_interaction()

    def get_sensitive(self) -> bool:
        return slots.is_used(self._slot())


def FileAction(name: Any, page: Any = None, **kwargs: Any) -> Any:
    """Loads on the screen named "load", and saves on any other."""
    screen = current_screen()
    return (FileLoad if screen is not None and screen.name == "load" else FileSave)(name, page=page, **kwargs)


class FileTakeScreenshot(StockAction):
    def __call__(self) -> None:
        take_screenshot()


def QuickSave(message: str = "Quick save complete.", newest: bool = False) -> Any:
    return [Function(saving.before_menu, _update_screens=False),
            FileSave(1, False, newest, "quick", cycle=True, action=Notify(message))]


def QuickLoad(confirm: bool = True) -> Any:
    return FileLoad(1, confirm, "quick", newest=False)


class Continue(StockAction):
    """Loads the newest save whose slot matches."""

    def __init__(self, regexp: str = "[^_]", confirm: bool = True) -> None:
        self.regexp = regexp
        self.confirm = confirm

    def __call__(self) -> None:
        if self.get_sensitive():
            _load(slots.newest_slot(self.regexp) or slots.newest_first(self.regexp)[0],
                  messages.CONTINUE if self.confirm else None)

    def get_sensitive(self) -> bool:
        """The main menu opens no save. If all are damaged, a click says so."""
        return not store._in_replay and bool(slots.newest_first(self.regexp))
