"""Recorded voices."""

from __future__ import annotations

import _emaki
from emaki import renpy
from emaki.actions.base import StockAction
from emaki.audio import music
from emaki.config import config
from emaki.controls.values import DictValue
from emaki.preferences import preferences
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["GetCharacterVolume", "PlayCharacterVoice", "SetCharacterVolume", "SetVoiceMute", "ToggleVoiceMute",
           "VoiceReplay", "_get_voice_info", "voice", "voice_can_replay", "voice_replay", "voice_sustain"]


class VoiceInfo:
    def __init__(self, filename: str | None = None, tag: str | None = None) -> None:
        self.filename = filename
        self.auto_filename: str | None = None
        self.tag = tag
        self.sustain = False


class _Sounding:
    """What the voice channel was last given."""

    info: VoiceInfo | None = None


def voice(filename: str, tag: str | None = None) -> None:
    """It is played at the next interaction."""
    if config.has_voice:
        store._next_voice = VoiceInfo(config.voice_filename_format.format(filename=filename), tag)


def voice_sustain(ignored: str = "", **kwargs: Any) -> None:
    store._voice_sustained = True


def _automatic_file() -> Any:
    identifier = renpy.get_translation_identifier()
    if identifier is None:
        return None
    return config.auto_voice(identifier) if callable(config.auto_voice) else config.auto_voice.format(id=identifier)


def prepare_line(tag: str | None, continues: bool) -> None:
    """Settles what a line of dialogue will play."""
    given = store._next_voice or VoiceInfo()
    info = VoiceInfo(given.filename, given.tag or tag)
    if config.auto_voice and config.has_voice:
        info.auto_filename = _automatic_file()
        if info.filename is None and info.auto_filename and renpy.loadable(info.auto_filename, "audio"):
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
    info, _Sounding.info = _Sounding.info, None
    if info is not None:
        music.stop("voice")
        _tell("stop", info)


def _play(info: VoiceInfo) -> None:
    stop()
    if info.tag not in preferences.muted_voices:
        _tell("play", info)
        music.play(info.filename, "voice", loop=False, relative_volume=GetCharacterVolume(info.tag))
        _Sounding.info = info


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


class VoiceReplay(StockAction):
    """Plays the present line's voice again."""

    def __call__(self) -> None:
        voice_replay()

    def get_sensitive(self) -> bool:
        return voice_can_replay()


class SetVoiceMute(StockAction):
    """Mutes or unmutes the characters with a voice tag."""

    def __init__(self, voice_tag: str, mute: bool) -> None:
        self.voice_tag = voice_tag
        self.mute = bool(mute)

    def __call__(self) -> None:
        self._set(self.mute)

    def _set(self, mute: bool) -> None:
        others = preferences.muted_voices - {self.voice_tag}
        preferences.muted_voices = others | {self.voice_tag} if mute else others
        if mute and _Sounding.info is not None and _Sounding.info.tag == self.voice_tag:
            stop()
        _emaki.restart()

    def get_selected(self) -> bool:
        return (self.voice_tag in preferences.muted_voices) == self.mute


class ToggleVoiceMute(SetVoiceMute):
    """Selected while the tag is muted or, with `invert`, while it is not."""

    def __init__(self, voice_tag: str, invert: bool = False) -> None:
        super().__init__(voice_tag, not invert)

    def __call__(self) -> None:
        self._set(self.voice_tag not in preferences.muted_voices)


class _SetCharacterVolume(StockAction):
    def __init__(self, voice_tag: str, volume: float) -> None:
        self.voice_tag = voice_tag
        self.volume = volume

    def __call__(self) -> None:
        preferences.character_volume[self.voice_tag] = self.volume
        _emaki.restart()

    def get_selected(self) -> bool:
        return GetCharacterVolume(self.voice_tag) == self.volume


def SetCharacterVolume(voice_tag: str, volume: float | None = None) -> Any:
    """An action or, with no `volume`, a bar value. The volume is a share of the voice mixer's."""
    if volume is not None:
        return _SetCharacterVolume(voice_tag, volume)
    preferences.character_volume.setdefault(voice_tag, 1.0)
    return DictValue(preferences.character_volume, voice_tag, 1.0, style="slider")


class PlayCharacterVoice(StockAction):
    """Plays a sample at a character's volume."""

    def __init__(self, voice_tag: str, sample: str, selected: bool = False) -> None:
        self.voice_tag = voice_tag
        self.sample = sample
        self.selected = selected

    def __call__(self) -> None:
        music.play(self.sample, "voice", loop=False, relative_volume=GetCharacterVolume(self.voice_tag))
        _emaki.restart()

    def get_selected(self) -> bool:
        return self.selected and music.get_playing("voice") == self.sample
