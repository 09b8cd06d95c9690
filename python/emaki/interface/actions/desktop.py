"""Actions that reach outside the game."""

from __future__ import annotations

from emaki.core.action import StockAction
from emaki.core.config import config
from emaki.runtime.desktop import open_url, put_clipboard_text


class OpenURL(StockAction):
    """Opens an address in the player's browser."""

    def __init__(self, url: str) -> None:
        self.url = url

    def __call__(self) -> None:
        open_url(self.url)


class OpenDirectory(StockAction):
    """Opens a folder, named from the game's own, in the player's file browser."""

    def __init__(self, directory: str) -> None:
        self.directory = directory

    def __call__(self) -> None:
        from pathlib import Path
        open_url(Path(config.basedir, self.directory).as_uri())


class CopyToClipboard(StockAction):
    """Puts text on the clipboard."""

    def __init__(self, s: str) -> None:
        self.text = s

    def __call__(self) -> None:
        put_clipboard_text(self.text)
