"""The zip that a save is. docs/save_format.md describes it."""

from __future__ import annotations

import io
import json
import zipfile

from emaki.persistence import signing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FORMAT = 2
_LARGEST = {"format": 16, "metadata.json": 16 << 20, "thumbnail.png": 32 << 20, "state": 256 << 20,
            "state.pickle": 256 << 20, "signature": 128}


class Unreadable(Exception):
    """Worded for the player."""


def _limit_on(name: str) -> str:
    return f"its {name} may be {max(1, _LARGEST[name] >> 20)} MB at most"


def pack(metadata: bytes, thumbnail: bytes, state: bytes) -> bytes:
    """Raises OSError for a save that could not be read again."""
    for name, data in (("metadata.json", metadata), ("thumbnail.png", thumbnail), ("state", state)):
        if len(data) > _LARGEST[name]:
            raise OSError(0, _limit_on(name))
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("format", str(FORMAT), zipfile.ZIP_STORED)
        archive.writestr("metadata.json", metadata)
        archive.writestr("thumbnail.png", thumbnail, zipfile.ZIP_STORED)
        archive.writestr("state", state)
        archive.writestr("signature", signing.sign(state), zipfile.ZIP_STORED)
    return buffer.getvalue()


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    entry = archive.getinfo(name)
    if entry.file_size > _LARGEST[name]:
        raise Unreadable(f"The save is too large: {_limit_on(name)}.")
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(name)  # Other methods unpack without a bound.
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


class SaveFile:
    """Reads and checks all of it. Raises Unreadable."""

    def __init__(self, path: str) -> None:
        try:
            with zipfile.ZipFile(path) as archive:
                if (version := int(_read(archive, "format"))) > FORMAT:
                    raise Unreadable("The save was made by a newer version of the game.")
                self.metadata: dict[str, Any] = dict(json.loads(_read(archive, "metadata.json")))
                self.thumbnail = _read(archive, "thumbnail.png")
                self.state = _read(archive, "state.pickle" if version == 1 else "state")
                self._signature = _read(archive, "signature")
        except Unreadable:
            raise
        except OSError as error:
            raise Unreadable(f"The save cannot be read: {error.strerror}.") from None
        except Exception:
            raise Unreadable("The save is damaged.") from None

    def was_made_here(self) -> bool:
        return signing.is_signed(self.state, self._signature)
