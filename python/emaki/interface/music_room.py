"""`MusicRoom`."""

from __future__ import annotations

import random

from emaki.core.action import StockAction, run
from emaki.core.listeners import listeners
from emaki.runtime.audio import music
from emaki.runtime.events import restart_interaction
from emaki.runtime.rollback.tracking import NoRollback
from emaki.runtime.seen import seen_audio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_POLL_SECONDS = 0.1


class _Control(StockAction):
    """Calls a method of the room. While its button shows, the room follows what is playing."""

    def __init__(self, room: MusicRoom, method: str, *arguments: Any) -> None:
        self.room = room
        self.method = method
        self.arguments = arguments

    def __call__(self) -> None:
        getattr(self.room, self.method)(*self.arguments)
        restart_interaction()

    def periodic(self, st: float) -> float:
        self.room.follow()
        return _POLL_SECONDS


class _Play(_Control):
    def get_sensitive(self) -> bool:
        return self.room.is_unlocked(*self.arguments)

    def get_selected(self) -> bool:
        return (self.room.playing(),) == self.arguments


class _TogglePlay(_Control):
    def get_selected(self) -> bool:
        return self.room.playing() is not None


class _Stop(_Control):
    def get_selected(self) -> bool:
        return self.room.playing() is None


class _TogglePause(_Control):
    def get_selected(self) -> bool:
        return music.get_pause(self.room.channel)


class _Option(_Control):
    """Its arguments are a field, and its new value or None for the opposite of the present one."""

    def get_selected(self) -> bool:
        field, value = self.arguments
        return bool(getattr(self.room, field)) == (value is None or bool(value))


class MusicRoom(NoRollback):
    def __init__(self, channel: str = "music", fadeout: float = 0.0, fadein: float = 0.0, loop: bool = True,
                 single_track: bool = False, shuffle: bool = False, stop_action: Any = None) -> None:
        self.channel = channel
        self.fadeout = fadeout
        self.fadein = fadein
        self.loop = loop
        self.single_track = single_track
        self.shuffle = shuffle
        self.stop_action = stop_action
        self.playlist: list[str] = []
        self.always_unlocked: set[str] = set()
        self.action: dict[str, Any] = {}
        self.last_playing: str | None = None
        self._shuffled: list[str] = []

    def add(self, filename: str, always_unlocked: bool = False, action: Any = None) -> None:
        self.playlist.append(filename)
        self.action[filename] = action
        for listener in listeners.asset_listed:
            listener(filename, self.channel)
        if always_unlocked:
            self.always_unlocked.add(filename)

    def is_unlocked(self, filename: str) -> bool:
        return filename in self.always_unlocked or seen_audio(filename)

    def playing(self) -> str | None:
        return music.get_playing(self.channel)

    def unlocked_playlist(self) -> list[str]:
        if self.shuffle and len(self._shuffled) != len(self.playlist):
            self._shuffled = random.sample(self.playlist, len(self.playlist))
        return [name for name in (self._shuffled if self.shuffle else self.playlist) if self.is_unlocked(name)]

    def _starting_with(self, filename: str) -> list[str]:
        tracks = [filename] if self.single_track else self.unlocked_playlist()
        at = tracks.index(filename)
        return tracks[at:] + (tracks[:at] if self.loop or self.shuffle else [])

    def play(self, filename: str | None = None, offset: int = 0) -> None:
        tracks = self.unlocked_playlist()
        if not tracks or filename is not None and filename not in tracks:
            return
        filename = filename or self.playing()
        at = tracks.index(filename) + offset if filename is not None and filename in tracks else 0
        music.set_pause(False, self.channel)
        music.play(self._starting_with(tracks[at % len(tracks)]), self.channel, self.loop, self.fadeout,
                   fadein=self.fadein)

    def stop(self) -> None:
        music.stop(self.channel, self.fadeout)

    def next(self) -> None:
        self.play(None, 1)

    def previous(self) -> None:
        self.play(None, -1)

    def play_random(self) -> None:
        self.play(random.choice(self.unlocked_playlist() or [""]))

    def toggle_play(self) -> None:
        return self.play() if self.playing() is None else self.stop()

    def toggle_pause(self) -> None:
        if self.playing() is not None:
            music.set_pause(not music.get_pause(self.channel), self.channel)

    def set_option(self, field: str, value: bool | None) -> None:
        """The track that is playing goes on, and what follows it changes."""
        value = not getattr(self, field) if value is None else value
        if value and field != "loop":
            self.single_track, self.shuffle, self._shuffled = False, False, []
        setattr(self, field, value)
        if (current := self.playing()) is not None and current in self.unlocked_playlist():
            following = self._starting_with(current)[1:] + ([current] if self.loop else [])
            music.queue(following, self.channel, self.loop)

    def follow(self) -> None:
        if (current := self.playing()) != self.last_playing:
            self.last_playing = current
            run(self.stop_action if current is None else self.action.get(current))
            restart_interaction()

    def Play(self, filename: str | None = None) -> _Control:
        if filename is not None and filename not in self.playlist:
            raise LookupError(f"{filename!r} has not been added to the MusicRoom")
        return _Control(self, "play") if filename is None else _Play(self, "play", filename)

    def RandomPlay(self) -> _Control:
        return _Control(self, "play_random")

    def Next(self) -> _Control:
        return _Control(self, "next")

    def Previous(self) -> _Control:
        return _Control(self, "previous")

    def Stop(self) -> _Control:
        return _Stop(self, "stop")

    def TogglePlay(self) -> _Control:
        return _TogglePlay(self, "toggle_play")

    def TogglePause(self) -> _Control:
        return _TogglePause(self, "toggle_pause")

    def SetLoop(self, value: bool | None) -> _Control:
        return _Option(self, "set_option", "loop", value)

    def SetShuffle(self, value: bool | None) -> _Control:
        return _Option(self, "set_option", "shuffle", value)

    def SetSingleTrack(self, value: bool | None) -> _Control:
        return _Option(self, "set_option", "single_track", value)

    def ToggleLoop(self) -> _Control:
        return self.SetLoop(None)

    def ToggleShuffle(self) -> _Control:
        return self.SetShuffle(None)

    def ToggleSingleTrack(self) -> _Control:
        return self.SetSingleTrack(None)
