"""`ActionHooks` of src/scene/hooks.h."""

from __future__ import annotations

from emaki.actions.running import is_sensitive, run_periodic, run_unhovered
from emaki.audio import play
from emaki.controls.widget_hooks import button_state, run_action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["button_state", "is_sensitive", "play_interface_sound", "run_action", "run_periodic", "run_unhovered"]


def play_interface_sound(name: Any) -> None:
    play(name)
