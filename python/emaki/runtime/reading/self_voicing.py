"""Reading the screen aloud. It is imported only when the player asks for that."""

from __future__ import annotations

import re

import _emaki
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.core.verbatim import Typed
from emaki.runtime.desktop import put_clipboard_text
from emaki.runtime.screens import hide_screen, show_screen
from emaki.runtime.state import runtime
from emaki.runtime.translation import translate_now

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_voicing = runtime.voicing


def is_speaking() -> bool:
    return _voicing.speech.is_speaking()


def _substituted(text: str) -> str:
    for pattern, replacement in config.tts_substitutions:
        literal = isinstance(pattern, str)

        def replace(match: re.Match[str]) -> str:
            old = match.group()
            new: str = replacement if literal else match.expand(replacement)
            if old.istitle():
                return new.title()
            return new.upper() if old.isupper() else new.lower() if old.islower() else new

        text = re.sub(rf"(?i)\b{re.escape(pattern)}\b" if literal else pattern, replace, text)
    return text


def _plain(markup: str) -> str:
    """Tags are left out, with what `{noalt}` holds. What `{alt}` holds stays."""
    markup = re.sub(r"\{noalt\}.*?\{/noalt\}|\{done\}.*", "", markup)
    text = re.sub(r"\{\{|\{[^{}\n]*\}", lambda tag: {"{{": "{", "{p}": " "}.get(tag.group(), ""), markup)
    return "\n".join(line.strip() for line in text.splitlines() if line.strip())


def voice_text(text: str) -> None:
    text = _substituted(text)
    if preferences.self_voicing == "clipboard":
        put_clipboard_text(text)
    elif preferences.self_voicing == "debug":
        show_screen("emaki_voicing", Typed(text), _unsaved=True)
    else:
        _voicing.speech.speak(text, config.tts_voice)


def queue_text(text: str) -> None:
    """It is spoken before whatever is read next."""
    _voicing.queued += text + "\n"
    _emaki.restart()


def read_screen() -> None:
    """Speaks what has the focus, or else the screens' text, if that has changed."""
    text = _plain(_emaki.spoken_text())
    fresh = "" if text == _voicing.last_read else text
    _voicing.last_read = text
    group = getattr(_emaki.focused_node(), "group_alt", None)
    heading = f"{translate_now(group)}\n" if fresh and group and group != _voicing.last_group else ""
    _voicing.last_group = group or _voicing.last_group
    whole, _voicing.queued = (_voicing.queued + heading + fresh).strip(), ""
    if whole:
        voice_text(whole)


def announce_change() -> None:
    """The player has turned it on or off."""
    _voicing.last_read = _voicing.queued = ""
    hide_screen("emaki_voicing")
    if preferences.self_voicing is True:
        queue_text(translate_now("Self-voicing enabled. ").strip())
    elif not preferences.self_voicing and _voicing.speech.has_spoken():
        _voicing.speech.speak(translate_now("Self-voicing disabled."), config.tts_voice)


def alternative_text(alt: Any, control: Any, text: str) -> str:
    """For a displayable with an `alt`, or with an action or a bar value, which may have one."""
    for part in control if isinstance(control, (list, tuple)) else [control]:
        alt = getattr(part, "alt", None) if alt is None else alt
    return text if alt is None else str(translate_now(str(alt))).replace("[text]", text.strip())
