"""The clipboard, for text."""

import _emaki

SCRAP_TEXT = "text/plain"


def init() -> None:
    """It is always ready."""


def put(type: str, data: bytes | str) -> None:
    _emaki.set_clipboard(data.decode() if isinstance(data, bytes) else data)


def get(type: str) -> bytes:
    return _emaki.get_clipboard().encode()
