"""Actions for recorded voices."""

from __future__ import annotations

import _emaki
from emaki.core.action import StockAction
from emaki.core.preferences import preferences
from emaki.dialogue.state import conversation
from emaki.dialogue.voice import GetCharacterVolume, stop, voice_can_replay, voice_replay
from emaki.interface.controls.values import DictValue
from emaki.runtime.audio import music

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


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
        if mute and conversation.voice is not None and conversation.voice.tag == self.voice_tag:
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
