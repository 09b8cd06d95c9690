"""Names in the `audio` store for the files of the audio folder."""

from __future__ import annotations

import _emaki
from emaki.core.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

_AUDIO_EXTENSIONS = ("ogg", "opus", "mp2", "mp3", "m4a", "wav", "flac")


def _unnamed_sounds(folder: str) -> Iterator[tuple[str, str]]:
    for path in _emaki.list_files():
        stem, _, extension = path.rpartition("/")[2].lower().rpartition(".")
        if path.lower().startswith(folder + "/") and extension in _AUDIO_EXTENSIONS and stem.isidentifier():
            if stem not in vars(store.audio):
                yield stem, path


def sound_names() -> list[str]:
    return [name for name, value in vars(store.audio).items() if isinstance(value, (str, list)) and name[0] != "_"]


def has_unnamed_sounds() -> bool:
    return any(_unnamed_sounds("audio"))


def name_sounds(folder: str = "audio") -> None:
    for name, path in _unnamed_sounds(folder):
        setattr(store.audio, name, path)
