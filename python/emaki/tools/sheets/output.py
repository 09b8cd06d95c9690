"""Writing a sheet."""

from __future__ import annotations

import contextlib
import os

from emaki import platform
from emaki.core.errors import GameError


def extension_of(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def write_whole(path: str, data: bytes) -> None:
    """An earlier file stays until the new one is complete."""
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".emaki-{os.getpid()}")
    try:
        os.makedirs(os.path.dirname(target), exist_ok=True)
        with open(draft, "wb") as file:
            file.write(data)
        platform.replace_file(draft, target)
    except OSError as error:
        with contextlib.suppress(OSError):
            os.remove(draft)
        raise GameError(f"cannot write '{path}': {error.strerror}") from None
