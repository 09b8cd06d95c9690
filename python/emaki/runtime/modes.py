"""Modes: the kinds of interaction that a context has been through, the latest first."""

from __future__ import annotations

from emaki.core.config import config
from emaki.core.listeners import listeners
from emaki.core.stores import store
from emaki.runtime.contexts import context_nesting_level

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _modes() -> Any:
    return store._modes.get(context_nesting_level(), ("start",))


def get_mode() -> Any:
    return _modes()[0]


def mode(mode: str) -> None:
    old = _modes()
    if mode == old[0]:
        return
    for callback in config.mode_callbacks:
        callback(mode, list(old))
    for listener in listeners.mode_changing:
        listener(old[0], mode)
    level = context_nesting_level()
    store._modes = {outer: modes for outer, modes in store._modes.items() if outer < level} | {
        level: (mode, *(other for other in _modes() if other != mode))}
