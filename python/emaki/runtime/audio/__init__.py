"""`renpy.music`, `renpy.sound` and `renpy.play`."""

from __future__ import annotations

import _emaki
from _emaki import audio
from emaki.core.config import config
from emaki.core.files import loadable, without_prefix
from emaki.core.state import definitions
from emaki.runtime.audio.data import MARK, engine_name, find
from emaki.runtime.seen import mark_audio_seen
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def file_list(filenames: Any) -> list[str]:
    """From one name, several, or None."""
    names = list(filenames) if isinstance(filenames, (list, tuple)) else [] if filenames is None else [filenames]
    for name in names:
        if not isinstance(name, str):
            raise TypeError(f"a sound is named by a string, not {name!r}")
    return names


def choose_file(name: str) -> tuple[str, bytes | None]:
    """For the engine: the file to open for a name, or its bytes."""
    file, mark, digest = name.partition(MARK)
    if mark:
        return file, find(digest[:40])
    rename = config.audio_filename_callback
    chosen = name if rename is None else rename(name)
    if not isinstance(chosen, str):
        raise TypeError(f"config.audio_filename_callback must return a name, not {chosen!r}")
    return chosen, getattr(chosen, "data", None)


def queue_emptied(channel: str) -> None:
    if callback := runtime.queue_callbacks.get(channel):
        callback()


def _to_play(filenames: Any, channel: str, loop: bool | None) -> list[str]:
    names = file_list(filenames)
    for name in names:
        mark_audio_seen(name)
    skipped = config.skip_sounds and config.skipping and not (audio.loops(channel) if loop is None else loop)
    if (skipped or not config.sound) and not audio.plays_videos(channel):
        return []
    return [engine_name(name) for name in names]


def _fadeout(seconds: float | None) -> Any:
    return config.fadeout_audio if seconds is None else seconds


def _numbered(number: int) -> str:
    """Older games number their channels: 0 to 2 are for sounds, and 3 to 7 for music."""
    name = {0: "sound", 7: "music"}.get(number, str(number))
    if 0 <= number <= 7 and not audio.has_channel(name):
        audio.register_channel(name, "sfx" if number < 3 else "music", number >= 3, False, "", "", False, False)
    return name


class AudioFunctions:
    """The functions of docs/audio.md, with a default channel."""

    def __init__(self, channel: str, loop: bool | None) -> None:
        self._channel = channel
        self._loop = loop

    def __reduce__(self) -> str:
        return self._channel

    def _named(self, channel: str | int | None) -> str:
        if isinstance(channel, int):
            return _numbered(channel)
        channel = channel or self._channel
        channel = definitions.channel_aliases.get(channel, channel)
        if not audio.has_channel(channel) and channel in config.auto_channels:
            mixer, prefix, suffix = config.auto_channels[channel]
            audio.register_channel(channel, mixer, False, False, prefix, suffix, False, True)
        return channel

    def _changing(self, channel: str | None) -> str:
        """As `_named`, for a channel whose video, if it has one, is about to look different."""
        channel = self._named(channel)
        if audio.plays_videos(channel):
            _emaki.restart()
        return channel

    def play(self, filenames: Any, channel: str | None = None, loop: bool | None = None, fadeout: float | None = None,
             synchro_start: bool | None = None, fadein: float = 0, tight: bool | None = None, if_changed: bool = False,
             relative_volume: float = 1.0) -> None:
        """`synchro_start` is not needed: all that is played before an interaction starts together."""
        if filenames is not None:
            channel, loop = self._changing(channel), self._loop if loop is None else loop
            audio.play(channel, _to_play(filenames, channel, loop), loop, tight, fadein or 0, relative_volume,
                       _fadeout(fadeout), if_changed)

    def queue(self, filenames: Any, channel: str | None = None, loop: bool | None = None, clear_queue: bool = True,
              fadein: float = 0, tight: bool | None = None, relative_volume: float = 1.0) -> None:
        channel, loop = self._changing(channel), self._loop if loop is None else loop
        audio.queue(channel, _to_play(filenames, channel, loop), loop, tight, fadein or 0, relative_volume, clear_queue)

    def stop(self, channel: str | None = None, fadeout: float | None = None) -> None:
        audio.stop(self._changing(channel), _fadeout(fadeout))

    def pump(self) -> None:
        audio.pump()

    def set_volume(self, volume: float, delay: float = 0, channel: str | None = None) -> None:
        audio.set_volume(self._named(channel), volume, delay)

    def set_pan(self, pan: float, delay: float = 0, channel: str | None = None) -> None:
        audio.set_pan(self._named(channel), pan, delay)

    def set_pause(self, value: bool, channel: str | None = None) -> None:
        audio.set_pause(self._changing(channel), value)

    def get_pause(self, channel: str | None = None) -> bool:
        return audio.get_pause(self._named(channel))

    def get_playing(self, channel: str | None = None) -> str | None:
        name = audio.get_playing(self._named(channel))
        return name and name.partition(MARK)[0]

    def is_playing(self, channel: str | None = None) -> bool:
        return self.get_playing(channel) is not None

    def get_loop(self, channel: str | None = None) -> list[str] | None:
        return [name.partition(MARK)[0] for name in audio.get_loop(self._named(channel))] or None

    def get_pos(self, channel: str | None = None) -> float | None:
        return audio.get_position(self._named(channel))

    def get_duration(self, channel: str | None = None) -> float:
        return audio.get_duration(self._named(channel))

    def get_delay(self, time: float, channel: str | None = None) -> float | None:
        """The seconds until the file reaches `time`: 0 if it has, and None if nothing plays."""
        position = self.get_pos(channel)
        return None if position is None else max(time - position, 0.0)

    def set_queue_empty_callback(self, callback: Any, channel: str | None = None) -> None:
        channel = self._named(channel)
        audio.watch_queue(channel, callback is not None)
        runtime.queue_callbacks.pop(channel, None)
        if callback is not None:
            runtime.queue_callbacks[channel] = callback

    def set_audio_filter(self, channel: str, audio_filter: Any, replace: bool = False, duration: float = 0.016) -> None:
        from emaki.runtime.audio.filter import recipe_of
        audio.set_filter(self._named(channel), "" if audio_filter is None else recipe_of(audio_filter), replace,
                         duration)

    def register_channel(self, name: str, mixer: str | None = None, loop: bool | None = None, stop_on_mute: bool = True,
                         tight: bool = False, file_prefix: str = "", file_suffix: str = "", buffer_queue: bool = True,
                         movie: bool = False, framedrop: bool = True, synchro_start: bool | None = None) -> None:
        """A muted channel always keeps its place in time, whatever `stop_on_mute` says."""
        audio.register_channel(name, mixer or "sfx", loop is None or loop, tight, file_prefix, file_suffix, movie,
                               name in config.auto_channels)

    def alias_channel(self, name: str, newname: str) -> None:
        definitions.channel_aliases[newname] = self._named(name)

    def playable(self, filename: str, channel: str | None = None) -> bool:
        return loadable(without_prefix(filename), "audio")

    def get_channel(self, name: str) -> Any:
        from emaki.graphics.stand_in import stand_in
        return stand_in("objects for channels")

    def channel_defined(self, channel: str) -> bool:
        return audio.has_channel(self._named(channel))

    def set_mixer(self, channel: str, mixer: str, default: bool = False) -> None:
        audio.set_channel_mixer(channel, mixer)

    def get_all_mixers(self) -> list[str]:
        return audio.mixers()


music = AudioFunctions("music", None)
sound = AudioFunctions("sound", False)


def play(filename: Any, channel: str | None = None, **kwargs: Any) -> None:
    """Plays a sound effect, by default on `config.play_channel`."""
    sound.play(filename, channel or config.play_channel, **kwargs)


def leave_story() -> None:
    """On the way back to the main menu, whose music, if it has any, takes over from the story's."""
    audio.reset(bool(config.main_menu_music), config.fadeout_audio)
    for channel in [*config.main_menu_stop_channels, *([] if config.main_menu_music else ["music"])]:
        music.stop(channel)


def __getattr__(name: str) -> Any:
    """This module is `renpy.audio` too."""
    if name != "filter":
        raise AttributeError(f"renpy.audio.{name} is not among the names that Emaki has")
    __import__("emaki.runtime.audio.filter")
    return globals()[name]
