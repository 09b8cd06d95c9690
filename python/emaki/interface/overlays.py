"""The screens and functions that the game wants over every interaction."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.stores import store
from emaki.dialogue import dialogue_window
from emaki.interface import ui
from emaki.interface.state import pending
from emaki.runtime.screens import get_screen, hide_screen, show_screen


def keep_overlays(suppress: bool, suppress_window: bool) -> None:
    wanted = not (suppress or store.suppress_overlay or store._menu or store.main_menu)
    for name in config.overlay_screens:
        if not wanted:
            hide_screen(name)
        elif not get_screen(name):
            show_screen(name)
    if config.overlay_functions or config.window_overlay_functions:
        with_window = config.window_overlay_functions if store._window or dialogue_window.is_coming() else ()
        for layer in config.overlay_layers:
            _emaki.clear_layer(layer)
        depth = len(pending.open)
        ui.layer("overlay")
        try:
            for function in (*config.overlay_functions, *with_window) if wanted else ():
                function()
        finally:
            del pending.open[depth:]  # With any container that a function has left open.
        ui.show_made()
