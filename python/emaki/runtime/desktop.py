"""The clipboard, the browser and the battery."""

from __future__ import annotations

import _emaki
from emaki.core.state import process


def open_url(url: str) -> None:
    if process.opened_urls is not None:
        process.opened_urls.append(url)
    elif not _emaki.open_url(url):
        _emaki.warn(f"cannot open {url}", code="bad_file", severity="error")


def put_clipboard_text(text: str) -> None:
    _emaki.set_clipboard(text)


def get_clipboard_text() -> str:
    return _emaki.get_clipboard()


def get_on_battery() -> bool:
    return _emaki.on_battery()
