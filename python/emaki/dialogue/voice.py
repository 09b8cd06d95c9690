"""Recorded voices."""

from __future__ import annotations

from emaki.core.config import config
from emaki.core.files import loadable
from emaki.core.preferences import preferences
from emaki.core.stores import store
from emaki.dialogue.state import conversation
from emaki.runtime.audio import music
from emaki.runtime.translation import get_translation_identifier

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class VoiceInfo:
    def __init__(self, filename: str | None = None, tag: str | None = None) -> None:
        self.filename = filename
        self.auto_filename: str | None = None
        self.tag = tag
        self.sustain = False


def voice(filename: str, tag: str | None = None) -> None:
    """It is played at the next interaction."""
    if config.has_voice:
        store._next_voice = VoiceInfo(config.voice_filename_format.format(filename=filename), tag)


def voice_sustain(ignored: str = "", **kwargs: Any) -> None:
    store._voice_sustained = True


def _automatic_file() -> Any:
    identifier = get_translation_identifier()
    if identifier is None:
        return None
    return config.auto_voice(identifier) if callable(config.auto_voice) else config.auto_voice.format(id=identifier)


def prepare_line(tag: str | None, continues: bool) -> None:
    """Settles what a line of dialogue will play."""
    given = store._next_voice or VoiceInfo()
    info = VoiceInfo(given.filename, given.tag or tag)
    if config.auto_voice and config.has_voice:
        info.auto_filename = _automatic_file()
        if info.filename is None and info.auto_filename and loadable(info.auto_filename, "audio"):
            info.filename = info.auto_filename
    info.sustain = info.filename is None and (continues or store._voice_sustained)
    store._next_voice = info


def _get_voice_info() -> VoiceInfo:
    info: VoiceInfo = store._next_voice or store._last_voice or VoiceInfo()
    return info


def _tell(event: str, info: VoiceInfo) -> None:
    for callback in config.voice_callbacks:
        callback(event, info)


def stop() -> None:
    info, conversation.voice = conversation.voice, None
    if info is not None:
        music.stop("voice")
        _tell("stop", info)


def _play(info: VoiceInfo) -> None:
    stop()
    if info.tag not in preferences.muted_voices:
        _tell("play", info)
        music.play(info.filename, "voice", loop=False, relative_volume=GetCharacterVolume(info.tag))
        conversation.voice = info


def begin_interaction() -> None:
    """Plays the voice that is waiting, or stops the last."""
    info = store._next_voice or VoiceInfo()
    sustained = info.sustain or store._voice_sustained
    if info.filename is not None and not config.skipping:
        _play(info)
    elif config.skipping or not (sustained or preferences.voice_sustain):
        stop()
    if info.filename is None and sustained and store._last_voice is not None:
        info = VoiceInfo(store._last_voice.filename, store._last_voice.tag)
        info.sustain = True
    store._last_voice = info
    store._next_voice, store._voice_sustained = None, False


def is_speaking() -> bool:
    return music.is_playing("voice")


def voice_can_replay() -> bool:
    return store._last_voice is not None and store._last_voice.filename is not None


def voice_replay() -> None:
    if voice_can_replay():
        _play(store._last_voice)


def GetCharacterVolume(voice_tag: str | None) -> float:
    return float(preferences.character_volume.get(voice_tag, 1.0))
