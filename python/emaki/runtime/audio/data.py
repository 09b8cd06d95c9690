"""`AudioData`: sounds and videos that are not files."""

from __future__ import annotations

# `weakref` is slow to import.
from _weakref import ref

from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The engine knows names only, so the data's digest follows its name after this.
MARK = "?data="


class AudioData(str):
    """The bytes of a file, which go wherever its name would."""

    data: bytes
    digest: str

    def __new__(cls, data: bytes, filename: str) -> AudioData:
        from hashlib import sha1
        self = super().__new__(cls, filename)
        self.data = bytes(memoryview(data))
        self.digest = sha1(self.data).hexdigest()
        runtime.audio_data.setdefault(self.digest, []).append(ref(self, runtime.audio_data[self.digest].remove))
        return self

    def __getnewargs__(self) -> Any:
        return self.data, str(self)


def engine_name(name: str) -> str:
    return name + MARK + name.digest if isinstance(name, AudioData) else name


def find(digest: str) -> bytes | None:
    return next((sound.data for weak in runtime.audio_data.get(digest, ()) if (sound := weak()) is not None), None)
