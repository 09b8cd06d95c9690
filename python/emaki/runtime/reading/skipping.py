"""Skipping. `config.skipping` is None, "slow" or "fast"."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.core.state import process
from emaki.core.stores import store
from emaki.runtime.screens import get_screen, hide_screen, show_screen
from emaki.runtime.seen import is_seen
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Fast skipping shows one line in so many, so that the window stays alive and the player can stop it.
_LEAP = 200
_MOST_LINES_TO_A_FRAME = 4
_LONGEST_LAG_SECONDS = 0.025


def is_skipping() -> bool:
    return bool(config.skipping)


def get_skipping() -> Any:
    return config.skipping


def set_skipping(how: str | None, unseen_too: bool = False) -> None:
    if how and (store.main_menu or not (config.allow_skipping and store._skipping)):
        return
    runtime.skipping.unseen_too = unseen_too
    if config.skipping != how:
        config.skipping = how
        _emaki.restart()


def stop_skipping() -> None:
    set_skipping(None)


def choice_for_skipping() -> None:
    if config.skipping == "fast" or not preferences.skip_after_choices:
        stop_skipping()


def may_skip_here(only_if_seen: bool = True) -> bool:
    if store.main_menu or not (config.allow_skipping and store._skipping):
        return False
    return not only_if_seen or bool(preferences.skip_unseen) or runtime.skipping.unseen_too or is_seen()


def goes_on(only_if_seen: bool = True) -> bool:
    """Whether the present statement is skipped. Skipping stops at one that may not be."""
    if config.skipping and not may_skip_here(only_if_seen):
        stop_skipping()
    return bool(config.skipping)


def leaps(only_if_seen: bool = True) -> bool:
    """Whether the present statement is not even shown."""
    if config.skipping != "fast" or not goes_on(only_if_seen):
        return False
    runtime.skipping.unshown = (runtime.skipping.unshown + 1) % _LEAP
    _emaki.set_transition(None)
    return runtime.skipping.unshown > 0


def is_overdue() -> bool:
    """Whether a line is passed undrawn, since `config.skip_delay` asks for more lines than there are frames."""
    # A test's clock stands still until a line has been shown.
    if config.skipping != "slow" or process.fixed_seed is not None or not goes_on():
        return False
    now, state = _emaki.now(), runtime.skipping
    state.line_due = max(state.line_due, now - _LONGEST_LAG_SECONDS) + config.skip_delay / 1000
    state.unshown = (state.unshown + 1) % _MOST_LINES_TO_A_FRAME if state.line_due < now else 0
    return state.unshown > 0


def show_indicator() -> None:
    if store.main_menu:
        stop_skipping()
    wanted = bool(config.skipping and config.skip_indicator)
    if wanted and not get_screen("skip_indicator"):
        show_screen("skip_indicator", _unsaved=True)
    elif not wanted and runtime.skipping.has_indicator:
        hide_screen("skip_indicator")
    runtime.skipping.has_indicator = wanted
