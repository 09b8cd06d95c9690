"""Quitting, and going back to the main menu. Either may save first."""

from __future__ import annotations

from emaki.core import errors
from emaki.core.state import process
from emaki.core.stores import store
from emaki.persistence.saves import saving

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _save_in_quit_slot() -> None:
    if store._quit_slot is not None and not (store.main_menu or store._in_replay):
        saving.save(store._quit_slot, store.save_name)


def full_restart(transition: Any = False, label: str | None = None, target: str | None = None,
                 save: bool = False) -> None:
    """Play goes on at `label` or `target`, if either is the game's own, in place of the main menu."""
    if save:
        _save_in_quit_slot()
    own = (name for name in (label, target) if name not in (None, "_invoke_main_menu", "_main_menu"))
    process.leaving["label"] = next(own, None)
    if transition is not False:
        process.leaving["transition"] = transition
    raise errors.FullRestartException()


def quit(relaunch: bool = False, status: int = 0, save: bool = False) -> None:
    if save:
        _save_in_quit_slot()
    process.leaving.update(status=int(status), relaunch=relaunch)
    raise errors.QuitException()


def utter_restart(keep_renderer: bool = False) -> None:
    quit(relaunch=True)


def wants_relaunch() -> bool:
    return bool(process.leaving.get("relaunch"))
