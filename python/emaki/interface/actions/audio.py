"""Actions that play sound and set the mixers."""

from __future__ import annotations

from _emaki import audio
from emaki.core import mixers
from emaki.core.action import StockAction
from emaki.runtime.audio import file_list, music
from emaki.runtime.events import restart_interaction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Queue(StockAction):
    """Queues a file on a channel, with the options of `renpy.music.queue`."""

    def __init__(self, channel: str, file: Any, **kwargs: Any) -> None:
        self.channel = channel
        self.file = file
        self.kwargs = kwargs

    def __call__(self) -> None:
        music.queue(self.file, self.channel, **self.kwargs)
        restart_interaction()


class Play(Queue):
    """Plays a file. By default it is selected while the file plays, if the channel is one that loops."""

    def __init__(self, channel: str, file: Any, selected: bool | None = None, **kwargs: Any) -> None:
        super().__init__(channel, file, **kwargs)
        self.selected = selected

    def __call__(self) -> None:
        music.play(self.file, self.channel, **self.kwargs)
        restart_interaction()

    def get_selected(self) -> bool:
        if not (audio.loops(self.channel) if self.selected is None else self.selected):
            return False
        # A loop counts from when it is asked for, though the last track is still fading out.
        playing = music.get_loop(self.channel) or (music.get_playing(self.channel),)
        return any(name in playing for name in file_list(self.file))


class Stop(StockAction):
    """Stops a channel, with the options of `renpy.music.stop`."""

    def __init__(self, channel: str, **kwargs: Any) -> None:
        self.channel = channel
        self.kwargs = kwargs

    def __call__(self) -> None:
        music.stop(self.channel, **self.kwargs)
        restart_interaction()


class PauseAudio(StockAction):
    """Sets a channel's pause to True, False or, with "toggle", the other."""

    def __init__(self, channel: str, value: Any = True) -> None:
        self.channel = channel
        self.value = value

    def __call__(self) -> None:
        music.set_pause(not self.get_selected() if self.value == "toggle" else self.value, self.channel)
        restart_interaction()

    def get_selected(self) -> bool:
        return music.get_pause(self.channel) == bool(self.value)


class SetMixer(StockAction):
    """Sets a mixer's amplitude, from 0 to 1."""

    def __init__(self, mixer: str, volume: float) -> None:
        self.mixer = mixer
        self.volume = volume

    def __call__(self) -> None:
        audio.set_mixer_volume(self.mixer, self.volume)
        restart_interaction()

    def get_selected(self) -> bool:
        return abs(audio.mixer_volume(self.mixer) - self.volume) < 1e-4


class SetMute(StockAction):
    """Mutes or unmutes a mixer, or a list of them."""

    def __init__(self, mixer: Any, mute: bool) -> None:
        self.mixers = [mixer] if isinstance(mixer, str) else list(mixer)
        self.mute = bool(mute)

    def __call__(self) -> None:
        self._set(self.mute)

    def _set(self, mute: bool) -> None:
        for mixer in self.mixers:
            audio.set_mixer_mute(mixer, mute)
        restart_interaction()

    def get_selected(self) -> bool:
        return all(audio.mixer_muted(mixer) == self.mute for mixer in self.mixers)


class ToggleMute(SetMute):
    """Mutes a mixer or a list of them, or unmutes them if all are muted."""

    def __init__(self, mixer: Any) -> None:
        super().__init__(mixer, True)

    def __call__(self) -> None:
        self._set(not self.get_selected())


def GetMixer(mixer: str, db: bool = False) -> float:
    """A mixer's level from 0 to 1, or in decibels, whether or not it is muted."""
    level = mixers.level(mixer)
    return (level - 1) * mixers.DECIBELS if db else level
