"""`renpy.music`, `renpy.sound` and `renpy.play`."""

from __future__ import annotations

import _emaki
from _emaki import audio
from emaki.config import config

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__: list[str] = []


def file_list(filenames: Any) -> list[str]:
    """From one name, several, or None."""
    names = list(filenames) if isinstance(filenames, (list, tuple)) else [] if filenames is None else [filenames]
    for name in names:
        if not isinstance(name, str):
            raise TypeError(f"a sound is named by a string, not {name!r}")
    return names


def _fadeout(seconds: float | None) -> Any:
    return config.fadeout_audio if seconds is None else seconds


class AudioFunctions:
    """The functions of docs/audio.md, with a default channel."""

    def __init__(self, channel: str, loop: bool | None) -> None:
        self._channel = channel
        self._loop = loop

    def __reduce__(self) -> str:
        return self._channel

    def play(self, filenames: Any, channel: str | None = None, loop: bool | None = None, fadeout: float | None = None,
             synchro_start: bool | None = None, fadein: float = 0, tight: bool | None = None, if_changed: bool = False,
             relative_volume: float = 1.0) -> None:
        """`synchro_start` is not needed: all that is played before an interaction starts together."""
        if filenames is not None:
            audio.play(channel or self._channel, file_list(filenames), self._loop if loop is None else loop, tight,
                       fadein or 0, relative_volume, _fadeout(fadeout), if_changed)

    def queue(self, filenames: Any, channel: str | None = None, loop: bool | None = None, clear_queue: bool = True,
              fadein: float = 0, tight: bool | None = None, relative_volume: float = 1.0) -> None:
        audio.queue(channel or self._channel, file_list(filenames), self._loop if loop is None else loop, tight,
                    fadein or 0, relative_volume, clear_queue)

    def stop(self, channel: str | None = None, fadeout: float | None = None) -> None:
        audio.stop(channel or self._channel, _fadeout(fadeout))

    def pump(self) -> None:
        audio.pump()

    def set_volume(self, volume: float, delay: float = 0, channel: str | None = None) -> None:
        audio.set_volume(channel or self._channel, volume, delay)

    def set_pan(self, pan: float, delay: float = 0, channel: str | None = None) -> None:
        audio.set_pan(channel or self._channel, pan, delay)

    def set_pause(self, value: bool, channel: str | None = None) -> None:
        audio.set_pause(channel or self._channel, value)

    def get_pause(self, channel: str | None = None) -> bool:
        return audio.get_pause(channel or self._channel)

    def get_playing(self, channel: str | None = None) -> str | None:
        return audio.get_playing(channel or self._channel)

    def is_playing(self, channel: str | None = None) -> bool:
        return self.get_playing(channel) is not None

    def get_loop(self, channel: str | None = None) -> list[str] | None:
        return audio.get_loop(channel or self._channel) or None

    def get_pos(self, channel: str | None = None) -> float | None:
        return audio.get_position(channel or self._channel)

    def get_duration(self, channel: str | None = None) -> float:
        return audio.get_duration(channel or self._channel)

    def register_channel(self, name: str, mixer: str | None = None, loop: bool | None = None, stop_on_mute: bool = True,
                         tight: bool = False, file_prefix: str = "", file_suffix: str = "", buffer_queue: bool = True,
                         movie: bool = False, framedrop: bool = True, synchro_start: bool | None = None) -> None:
        """A muted channel always keeps its place in time, whatever `stop_on_mute` says."""
        if movie:
            _emaki.warn(f"the channel {name!r} plays sound only: movies are not supported")
        audio.register_channel(name, mixer or "sfx", loop is None or loop, tight, file_prefix, file_suffix)

    def channel_defined(self, channel: str) -> bool:
        return audio.has_channel(channel)

    def set_mixer(self, channel: str, mixer: str, default: bool = False) -> None:
        audio.set_channel_mixer(channel, mixer)

    def get_all_mixers(self) -> list[str]:
        return audio.mixers()


music = AudioFunctions("music", None)
sound = AudioFunctions("sound", False)


def play(filename: Any, channel: str | None = None, **kwargs: Any) -> None:
    """Plays a sound effect, by default on `config.play_channel`."""
    sound.play(filename, channel or config.play_channel, **kwargs)
