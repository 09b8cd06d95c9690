"""Quitting, and going back to the main menu. Either may save first."""

from __future__ import annotations

from emaki.core import errors
from emaki.core.config import config
from emaki.core.state import process
from emaki.core.stores import store
from emaki.persistence.saves import saving
from emaki.runtime.confirm import confirm
from emaki.runtime.contexts import invoke_in_new_context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LEAVE_UNSAVED = "The game could not be saved. Leave it anyway?"


def _save_in_quit_slot() -> bool:
    """False if that has failed, and the player chooses to stay."""
    if store._quit_slot is None or store.main_menu or store._in_replay or not config.save:
        return True
    return saving.save_in_turn([store._quit_slot], store.save_name) or invoke_in_new_context(confirm, _LEAVE_UNSAVED)


def full_restart(transition: Any = False, label: str | None = None, target: str | None = None,
                 save: bool = False) -> None:
    """Play goes on at `label` or `target`, if either is the game's own, in place of the main menu."""
    if save and not _save_in_quit_slot():
        return
    own = (name for name in (label, target) if name not in (None, "_invoke_main_menu", "_main_menu"))
    process.leaving["label"] = next(own, None)
    if transition is not False:
        process.leaving["transition"] = transition
    raise errors.FullRestartException()


def quit(relaunch: bool = False, status: int = 0, save: bool = False) -> None:
    if save and not _save_in_quit_slot():
        return
    process.leaving.update(status=int(status), relaunch=relaunch)
    raise errors.QuitException()


def utter_restart(keep_renderer: bool = False) -> None:
    quit(relaunch=True)


def wants_relaunch() -> bool:
    return bool(process.leaving.get("relaunch"))
