"""Restarting and ending an interaction, and what comes into one."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.threads import handed_over
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def restart_interaction() -> None:
    if handed_over(restart_interaction):
        return
    _emaki.restart()
    if not runtime.paces or runtime.is_restarting:
        return
    runtime.paces[-1].restarted = runtime.is_restarting = True
    try:
        for callback in config.interact_callbacks:
            callback()
    finally:
        runtime.is_restarting = False


def end_interaction(value: Any) -> None:
    _emaki.finish(value)


def queue_event(name: Any, up: bool = False, **_: Any) -> None:
    if not up and not handed_over(queue_event, name):
        _emaki.post_event([name] if isinstance(name, str) else list(name))


def get_mouse_pos() -> tuple[int, int]:
    return _emaki.mouse_position()


def _flattened(keys: Any) -> list[str]:
    """A binding may be one name, None, or lists of them at any depth."""
    return [keys] if isinstance(keys, str) else [key for each in keys or () for key in _flattened(each)]


def clear_keymap_cache() -> None:
    """Applies changes made to `config.keymap` and `config.pad_bindings` after init."""
    _emaki.set_keymap(*({name: _flattened(keys) for name, keys in table.items()}
                        for table in (config.keymap, config.pad_bindings)))


def is_start_interact() -> bool:
    return not (runtime.paces and runtime.paces[-1].restarted)


def quit_event() -> None:
    queue_event("quit")


def force_full_redraw() -> None:
    _emaki.restart()
