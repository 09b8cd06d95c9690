"""Opening the game menu."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.core.stores import store
from emaki.dialogue import voice
from emaki.persistence.saves import saving
from emaki.persistence.shared import persistent
from emaki.runtime import audio, interaction
from emaki.runtime.audio import music
from emaki.runtime.contexts import call_in_new_context, invoke_in_new_context
from emaki.runtime.flow import has_label
from emaki.runtime.interaction import call_screen
from emaki.runtime.reading.skipping import stop_skipping
from emaki.runtime.rollback import timeline
from emaki.runtime.screens import get_screen, has_screen, show_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _menu_label(screen: str) -> str | None:
    """The label that stands in for a menu that has no screen."""
    labels = [name for name in (screen + "_screen", screen) if has_label(name)]
    # The engine has screens of these names, which an older game's labels replace.
    if screen in ("save", "load", "preferences") and screen + "_screen" in labels:
        return labels[0]
    return labels[0] if labels and not has_screen(screen) else None


def _run_menu(screen: str, args: Any, kwargs: Any) -> None:
    stop_skipping()
    if not preferences.voice_after_game_menu:
        voice.stop()
    audio.play(config.enter_sound)
    music.play(config.game_menu_music, if_changed=True)
    store._menu = True
    for layer in (*config.clear_layers, *config.menu_clear_layers):
        _emaki.clear_layer(layer)
    try:
        interaction.transition(config.enter_transition)
        if label := _menu_label(screen):
            _emaki.run_label(label, (), {})
        else:
            call_screen(screen, *args, **kwargs)
    finally:
        store._menu = False
        audio.play(config.exit_sound)
    interaction.transition(config.exit_transition)


def show_menu(screen: str, *args: Any, **kwargs: Any) -> None:
    """Opens a screen of the game menu, in a context of its own unless the menu is open already."""
    # Older games ask for "save_screen" and the like, which were labels.
    if screen in ("save_screen", "load_screen", "preferences_screen") and not has_screen(screen):
        screen = screen.removesuffix("_screen")
    usual = config.intra_transition
    if store.main_menu and (screen == "main_menu") != bool(get_screen("main_menu")):
        usual = (config.game_main_transition if screen == "main_menu" else config.main_game_transition) or usual
    transition = kwargs.pop("_transition", usual)
    if not (store._menu or store.main_menu) and (has_screen(screen) or _menu_label(screen)):
        saving.before_menu()
        invoke_in_new_context(_run_menu, screen, args, kwargs)
        persistent.keep_soon()
        timeline.run_deferred()
    elif label := _menu_label(screen):
        call_in_new_context(label)
    else:
        interaction.transition(transition)
        show_screen(screen, *args, _transient=True, **kwargs)
