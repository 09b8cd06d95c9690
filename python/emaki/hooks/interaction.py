"""`InteractionHooks` of src/interact/hooks.h."""

from __future__ import annotations

from emaki.core.preferences import preferences
from emaki.interface.actions.transfer import file_dropped
from emaki.interface.keys import quit_requested, unused_event
from emaki.interface.look import upright
from emaki.persistence.saves.saving import do_idle_work, prepare_for_closing, terminate
from emaki.runtime.layers import layer_options
from emaki.runtime.reading.pace import keep_pace
from emaki.runtime.window import follow_fullscreen, remember

__all__ = ["do_idle_work", "file_dropped", "keep_pace", "layer_options", "prepare_for_closing", "quit_requested",
           "remember_window", "terminate", "unused_event"]


def remember_window() -> None:
    follow_fullscreen()
    upright.follow_window()
    remember(preferences, resized=True)
