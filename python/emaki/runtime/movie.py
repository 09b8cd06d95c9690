"""`Movie` and `renpy.movie_cutscene`."""

from __future__ import annotations

from _emaki import audio
from emaki.core.config import config
from emaki.core.files import loadable, without_prefix
from emaki.core.preferences import preferences
from emaki.graphics.base import Stock
from emaki.runtime.audio import file_list, music
from emaki.runtime.audio.data import AudioData
from emaki.runtime.interaction import interact
from emaki.runtime.reading import skipping
from emaki.runtime.screens import get_screen, show_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from emaki.graphics.base import Description


def _exists(name: str) -> bool:
    path = without_prefix(name)
    return isinstance(name, AudioData) or not path or loadable(path, "images") or loadable(path, "audio")


def _oversample_in(name: str) -> float:
    """From a name such as "launch@2.webm"."""
    _, at, factor = name.rpartition("/")[2].rpartition(".")[0].rpartition("@")
    return float(factor) if at and factor.replace(".", "", 1).isdecimal() else 1


class Movie(Stock):
    """Shows the video that plays on a channel. Given `play`, it plays that for as long as it is shown."""

    _fills_screen = False
    _gives_way = False
    _ends_interaction = False

    def __init__(self, fps: Any = None, size: Any = None, channel: str = "movie", play: Any = None, mask: Any = None,
                 mask_channel: str | None = None, image: Any = None, play_callback: Any = None,
                 side_mask: bool = False, loop: bool = True, start_image: Any = None, group: str | None = None,
                 keep_last_frame: bool = False, oversample: float | None = None, **properties: Any) -> None:
        super().__init__("movie", **properties)
        files = file_list(play)
        mask = None if side_mask else mask
        if files and channel == "movie":
            # The name comes from what it plays, so that a Movie made again, or loaded from a save, carries on.
            own = f"_movie {files} {file_list(mask)} {loop}" if config.auto_movie_channel else channel
            channel = config.single_movie_channel or own
        self._play = play
        self.channel = channel
        self.mask = mask
        self.mask_channel = None if side_mask else mask_channel or (channel + "_mask" if mask else None)
        self.size = size and tuple(size)
        self.image = image
        self.start_image = start_image
        self.play_callback = play_callback
        self.side_mask = side_mask
        self.loop = loop
        self.group = group
        self.keep_last_frame = keep_last_frame
        self.oversample = oversample or (_oversample_in(files[0]) if files else 1)
        if not channel.startswith("_movie "):
            self._register_channels()

    def _describe(self) -> Description:
        return "movie", dict(self._properties, source=self), ()

    @property
    def _wanted(self) -> bool:
        return self.image is None or not preferences.video_image_fallback

    def _channels(self) -> list[str]:
        return [self.channel, self.mask_channel] if self.mask_channel else [self.channel]

    def _register_channels(self) -> None:
        for channel in self._channels():
            if not audio.has_channel(channel):
                music.register_channel(channel, config.movie_mixer, loop=True, movie=True)

    def _start(self, old: Movie | None) -> None:
        """It has come on stage, in the place of `old` if that had its channel."""
        self._register_channels()
        if old is not None and old._same_video(self):
            return
        if old is not None and old.mask_channel and old.mask_channel != self.mask_channel:
            music.stop(old.mask_channel)
        for channel in self._channels():
            if not audio.plays_videos(channel):
                raise ValueError(f"a Movie needs a channel that was registered with movie=True, unlike {channel!r}")
            audio.set_transient(channel, True)
        if self.image is not None and not all(map(_exists, file_list(self._play))):
            music.stop(self.channel, 0)
        elif self.play_callback is not None:
            self.play_callback(old, self)
        else:
            for channel, files in zip(self._channels(), (self._play, self.mask)):
                music.play(files, channel, self.loop, fadeout=0)

    def _same_video(self, other: Movie) -> bool:
        return bool((self._play, self.mask, self.loop) == (other._play, other.mask, other.loop))

    def _stop(self) -> None:
        for channel in self._channels():
            music.stop(channel)
            audio.set_transient(channel, False)


class _FullScreen(Movie):
    """The movie channel, fitted to the canvas on black."""

    _fills_screen = True

    def __init__(self, gives_way: bool, ends_interaction: bool) -> None:
        super().__init__(keep_last_frame=not gives_way)
        self._gives_way = gives_way
        self._ends_interaction = ends_interaction


def show_unless_displayed() -> None:
    """For one interaction: a video on the movie channel fills the canvas, unless a Movie shows it."""
    if not get_screen("_movie"):
        show_screen("_movie", _FullScreen(gives_way=True, ends_interaction=False), None, _transient=True)


def _dismissed() -> bool:
    return True


def movie_cutscene(filename: Any, delay: float | None = None, loops: int = 0, stop_music: bool = True) -> bool:
    """Returns whether the player cut it short."""
    if skipping.goes_on():
        return True
    holds_music = stop_music and not music.get_pause("music")
    audio.set_transient("movie", True)
    try:
        music.play(filename, "movie", loop=loops != 0, fadeout=0)
        if holds_music:
            music.set_pause(True, "music")
        if not music.is_playing("movie"):
            return False
        if delay is None and loops > 0:
            delay = audio.round_seconds("movie") * (loops + 1)
        screen = _FullScreen(gives_way=False, ends_interaction=delay is None)
        show_screen("_movie", screen, _dismissed, _transient=True)
        timeout = delay if delay is not None and delay >= 0 else None
        return bool(interact(timeout=timeout, suppress_overlay=True, suppress_window=True))
    finally:
        music.stop("movie", 0)
        audio.set_transient("movie", False)
        if holds_music:
            music.set_pause(False, "music")
