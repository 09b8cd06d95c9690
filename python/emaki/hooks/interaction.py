"""`InteractionHooks` of src/interact/hooks.h."""

from __future__ import annotations

from emaki.core.preferences import preferences
from emaki.interface.keys import quit_requested, unused_event
from emaki.persistence.saves.saving import do_idle_work, terminate
from emaki.runtime.layers import layer_options
from emaki.runtime.reading.pace import keep_pace
from emaki.runtime.window import follow_fullscreen, remember

__all__ = ["do_idle_work", "keep_pace", "layer_options", "quit_requested", "remember_window", "terminate",
           "unused_event"]


def remember_window() -> None:
    follow_fullscreen()
    remember(preferences, resized=True)
