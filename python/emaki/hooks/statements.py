"""`StatementHooks` of src/story/hooks.h."""

from __future__ import annotations

from emaki.absent.notice import warn
from emaki.audio import music
from emaki.dialogue.choices import menu_statement
from emaki.dialogue.dialogue_window import window_statement
from emaki.dialogue.nvl import nvl_statement
from emaki.dialogue.say import say_statement
from emaki.dialogue.voice import voice, voice_sustain
from emaki.renpy.interaction import pause_statement, story_with as with_statement
from emaki.renpy.screens import screen_statement
from emaki.stores import shared_names, speakers, store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["audio_statement", "lacks_sound", "menu_statement", "nvl_statement", "pause_statement", "say_statement",
           "screen_statement", "speakers", "voice", "voice_sustain", "window_statement", "with_statement"]


def lacks_sound(source: str) -> bool:
    """Warns if so."""
    if not source.isidentifier() or any(source in names for names in (vars(store.audio), vars(store), shared_names)):
        return False
    warn(f"the sound '{source}' was not found: no file in audio/ and no variable has that name",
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
