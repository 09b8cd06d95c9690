"""`StatementHooks` of src/story/hooks.h."""

from __future__ import annotations

import _emaki
from emaki.core.notice import warn
from emaki.core.state import namespaces
from emaki.core.stores import speakers, store
from emaki.dialogue import dialogue_window
from emaki.dialogue.choices import menu_statement
from emaki.dialogue.dialogue_window import window_statement
from emaki.dialogue.nvl import nvl_statement
from emaki.dialogue.say import say_statement
from emaki.dialogue.voice import voice, voice_sustain
from emaki.lifecycle.sound_names import sound_names
from emaki.runtime import interaction
from emaki.runtime.audio import music
from emaki.runtime.interaction import call_screen, pause_statement, story_with as with_statement
from emaki.runtime.screens import hide_screen, show_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["audio_statement", "lacks_sound", "menu_statement", "nvl_statement", "pause_statement", "say_statement",
           "screen_statement", "speakers", "voice", "voice_sustain", "window_statement", "with_statement"]


def lacks_sound(source: str) -> bool:
    """Warns if so."""
    known = vars(store.audio), vars(store), namespaces.shared_names
    if not source.isidentifier() or any(source in names for names in known):
        return False
    hint = _emaki.suggestion(source, sound_names())
    warn(f"the sound '{source}' was not found: no file in audio/ and no variable has that name{hint and '.' + hint}",
         code="missing_file", severity="error")
    return True


def audio_statement(verb: str, channel: str, files: Any, fadein: Any, fadeout: Any, volume: Any, loop: Any,
                    if_changed: bool) -> None:
    level = 1.0 if volume is None else volume
    if verb == "stop":
        music.stop(channel, fadeout)
    elif verb == "queue":
        music.queue(files, channel, loop, fadein=fadein or 0, relative_volume=level)
    else:
        music.play(files, channel, loop, fadeout, fadein=fadein or 0, if_changed=if_changed, relative_volume=level)


def screen_statement(verb: str, name: str, arguments: Any, tag: str | None, layer: str | None, zorder: float | None,
                     transition: Any) -> None:
    args, kwargs = arguments
    kwargs = {"_tag": tag, "_layer": layer, "_zorder": zorder, **kwargs}
    if verb == "call":
        dialogue_window.before("call screen")
        if transition is not None:
            interaction.transition(transition)
        store._return = call_screen(name, *args, **kwargs)
        return
    if transition is not None:
        interaction.with_statement(None)
    if verb == "show":
        show_screen(name, *args, **kwargs)
    else:
        hide_screen(name, layer)
    if transition is not None:
        interaction.with_statement(transition)
