"""`ActionHooks` of src/scene/hooks.h."""

from __future__ import annotations

from emaki.core.action import is_sensitive, run_periodic, run_unhovered
from emaki.interface.controls.widget_hooks import button_state, run_action
from emaki.runtime.audio import play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["button_state", "is_sensitive", "play_interface_sound", "run_action", "run_periodic", "run_unhovered"]


def play_interface_sound(name: Any) -> None:
    play(name)
