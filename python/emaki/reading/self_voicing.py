"""Reading the screen aloud. It is imported only when the player asks for that."""

from __future__ import annotations

import re
import shutil
import subprocess

import _emaki
from emaki import renpy
from emaki.config import config
from emaki.preferences import preferences
from emaki.stores import store
from emaki.verbatim import Typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each program, with its options and its option for a voice. The text follows as one argument.
_SPEAKERS: dict[str, tuple[list[str], str]] = {
    "spd-say": (["--wait"], "--synthesis-voice"), "espeak-ng": ([], "-v"), "espeak": ([], "-v")}
# In characters, which keeps an argument within the system's limit.
_LONGEST = 20_000


class _Speech:
    process: subprocess.Popen[bytes] | None = None
    last_read = ""
    last_group: Any = None
    queued = ""


def is_speaking() -> bool:
    return _Speech.process is not None and _Speech.process.poll() is None


def _hush() -> None:
    if _Speech.process is not None:
        _Speech.process.kill()
        _Speech.process.wait()
        _Speech.process = None


def _speak(text: str) -> None:
    _hush()
    name = next((name for name in _SPEAKERS if shutil.which(name)), None)
    if name is None:
        return _emaki.warn("self-voicing needs speech-dispatcher or espeak-ng, and neither is installed")
    options, voice_option = _SPEAKERS[name]
    voice = [voice_option, config.tts_voice] if config.tts_voice else []
    # espeak reads what stands in double brackets as phonemes.
    words = re.sub(r"\[(?=\[)", "[ ", text[:_LONGEST].replace("\0", " "))
    try:
        _Speech.process = subprocess.Popen([name, *options, *voice, "--", words], stdin=subprocess.DEVNULL,
                                           stdout=subprocess.DEVNULL)
    except OSError as error:
        _emaki.warn(f"self-voicing cannot run {name}: {error}")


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
        renpy.put_clipboard_text(text)
    elif preferences.self_voicing == "debug":
        renpy.show_screen("emaki_voicing", Typed(text), _unsaved=True)
    else:
        _speak(text)


def queue_text(text: str) -> None:
    """It is spoken before whatever is read next."""
    _Speech.queued += text + "\n"
    _emaki.restart()


def read_screen() -> None:
    """Speaks what has the focus, or else the screens' text, if that has changed."""
    text = _plain(_emaki.spoken_text())
    fresh = "" if text == _Speech.last_read else text
    _Speech.last_read = text
    group = getattr(_emaki.focused_node(), "group_alt", None)
    heading = f"{store.__(group)}\n" if fresh and group and group != _Speech.last_group else ""
    _Speech.last_group = group or _Speech.last_group
    whole, _Speech.queued = (_Speech.queued + heading + fresh).strip(), ""
    if whole:
        voice_text(whole)


def announce_change() -> None:
    """The player has turned it on or off."""
    _Speech.last_read = _Speech.queued = ""
    renpy.hide_screen("emaki_voicing")
    if preferences.self_voicing is True:
        queue_text(store.__("Self-voicing enabled. ").strip())
    elif not preferences.self_voicing and _Speech.process is not None:
        _speak(store.__("Self-voicing disabled."))


def alternative_text(alt: Any, control: Any, text: str) -> str:
    """For a displayable with an `alt`, or with an action or a bar value, which may have one."""
    for part in control if isinstance(control, (list, tuple)) else [control]:
        alt = getattr(part, "alt", None) if alt is None else alt
    return text if alt is None else str(store.__(str(alt))).replace("[text]", text.strip())
