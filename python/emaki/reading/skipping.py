"""Skipping. `config.skipping` is None, "slow" or "fast"."""

from __future__ import annotations

import _emaki
from emaki import renpy
from emaki.config import config
from emaki.preferences import preferences
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["choice_for_skipping", "get_skipping", "is_skipping", "stop_skipping"]

# Fast skipping shows one line in so many, so that the window stays alive and the player can stop it.
_LEAP = 200


class _Progress:
    unshown = 0
    has_indicator = False
    unseen_too = False


def is_skipping() -> bool:
    return bool(config.skipping)


def get_skipping() -> Any:
    return config.skipping


def set_skipping(how: str | None, unseen_too: bool = False) -> None:
    if how and (store.main_menu or not (config.allow_skipping and store._skipping)):
        return
    _Progress.unseen_too = unseen_too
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
    return not only_if_seen or bool(preferences.skip_unseen) or _Progress.unseen_too or renpy.is_seen()


def goes_on(only_if_seen: bool = True) -> bool:
    """Whether the present statement is skipped. Skipping stops at one that may not be."""
    if config.skipping and not may_skip_here(only_if_seen):
        stop_skipping()
    return bool(config.skipping)


def leaps(only_if_seen: bool = True) -> bool:
    """Whether the present statement is not even shown."""
    if config.skipping != "fast" or not goes_on(only_if_seen):
        return False
    _Progress.unshown = (_Progress.unshown + 1) % _LEAP
    _emaki.set_transition(None)
    return _Progress.unshown > 0


def show_indicator() -> None:
    if store.main_menu:
        stop_skipping()
    wanted = bool(config.skipping and config.skip_indicator)
    if wanted and not renpy.get_screen("skip_indicator"):
        renpy.show_screen("skip_indicator", _unsaved=True)
    elif not wanted and _Progress.has_indicator:
        renpy.hide_screen("skip_indicator")
    _Progress.has_indicator = wanted
