"""`AudioData`: sounds and videos that are not files."""

from __future__ import annotations

# `weakref` is slow to import.
from _weakref import ref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["AudioData"]

# The engine knows names only, so the data's digest follows its name after this.
MARK = "?data="
_living: dict[str, list[ref[AudioData]]] = {}


class AudioData(str):
    """The bytes of a file, which go wherever its name would."""

    data: bytes
    digest: str

    def __new__(cls, data: bytes, filename: str) -> AudioData:
        from hashlib import sha1
        self = super().__new__(cls, filename)
        self.data = bytes(memoryview(data))
        self.digest = sha1(self.data).hexdigest()
        _living.setdefault(self.digest, []).append(ref(self, _living[self.digest].remove))
        return self

    def __getnewargs__(self) -> Any:
        return self.data, str(self)


def engine_name(name: str) -> str:
    return name + MARK + name.digest if isinstance(name, AudioData) else name


def find(digest: str) -> bytes | None:
    return next((sound.data for weak in _living.get(digest, ()) if (sound := weak()) is not None), None)
