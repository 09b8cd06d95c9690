"""Modes: the kinds of interaction that a context has been through, the latest first."""

from __future__ import annotations

from emaki import renpy
from emaki.config import config
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["get_mode", "mode"]

_ADV, _NVL = ("say", "menu"), ("nvl", "nvl_menu")


def _modes() -> Any:
    return store._modes.get(renpy.context_nesting_level(), ("start",))


def get_mode() -> Any:
    return _modes()[0]


def mode(mode: str) -> None:
    old = _modes()
    if mode == old[0]:
        return
    for callback in config.mode_callbacks:
        callback(mode, list(old))
    if config.adv_nvl_transition and mode in _NVL and old[0] in _ADV:
        store.nvl_show(config.adv_nvl_transition)
    elif config.nvl_adv_transition and mode in _ADV and old[0] in _NVL:
        store.nvl_hide(config.nvl_adv_transition)
    level = renpy.context_nesting_level()
    store._modes = {outer: modes for outer, modes in store._modes.items() if outer < level} | {
        level: (mode, *(other for other in _modes() if other != mode))}
