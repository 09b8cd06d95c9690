"""`InteractionHooks` of src/interact/hooks.h."""

from __future__ import annotations

from emaki.preferences import preferences
from emaki.reading.pace import keep_pace
from emaki.renpy.layers import layer_options
from emaki.renpy.menus import quit_requested, unused_event
from emaki.state.saving import do_idle_work, terminate
from emaki.window import remember

__all__ = ["do_idle_work", "keep_pace", "layer_options", "quit_requested", "remember_window", "terminate",
           "unused_event"]


def remember_window() -> None:
    remember(preferences, resized=True)
