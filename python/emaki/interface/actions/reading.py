"""Actions for skipping, and for hiding the interface."""

from __future__ import annotations

from emaki.core import messages
from emaki.core.action import StockAction
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.core.stores import store
from emaki.runtime import confirm
from emaki.runtime.contexts import call_in_new_context, invoke_in_new_context
from emaki.runtime.flow import has_label
from emaki.runtime.interaction import interact
from emaki.runtime.reading import skipping
from emaki.runtime.reading.pace import Pace


class Skip(StockAction):
    """Starts or stops skipping, and leaves the game menu. `fast` goes straight to the next choice."""

    def __init__(self, fast: bool = False, confirm: bool = False) -> None:
        self.fast = fast
        self.confirm = confirm

    def __call__(self) -> bool | None:
        if self.get_selected():
            skipping.stop_skipping()
        elif self.confirm and self.get_sensitive():
            fast_question = messages.FAST_SKIP_UNSEEN if preferences.skip_unseen else messages.FAST_SKIP_SEEN
            confirm.ask(fast_question if self.fast else messages.SLOW_SKIP, Skip(self.fast))
        elif self.get_sensitive():
            skipping.set_skipping("fast" if self.fast else "slow")
            return True if store._menu else None
        return None

    def get_selected(self) -> bool:
        return bool(config.skipping == ("fast" if self.fast else "slow"))

    def get_sensitive(self) -> bool:
        return skipping.may_skip_here(only_if_seen=not (config.skipping or store._menu))


class HideInterface(StockAction):
    """Shows the scene without its screens, until the player clicks."""

    def __call__(self) -> None:
        if store._menu or store.main_menu or store._windows_hidden:
            return
        if has_label("hide_windows") and call_in_new_context("hide_windows"):
            return
        skipping.stop_skipping()
        store._windows_hidden = True
        try:
            invoke_in_new_context(interact, pace=Pace(dismissable=True), suppress_overlay=True)
        finally:
            store._windows_hidden = False
