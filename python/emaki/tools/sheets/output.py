"""Writing a sheet."""

from __future__ import annotations

import os

from emaki.core.errors import GameError
from emaki.persistence import disk


def extension_of(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def write_whole(path: str, data: bytes) -> None:
    """An earlier file stays until the new one is complete."""
    try:
        disk.write(os.path.realpath(path), data)
    except OSError as error:
        raise GameError(f"cannot write '{path}': {error.strerror}") from None
