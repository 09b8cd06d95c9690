"""What the tools share: their screens' loading, their scale, and the panel that holds one at a time."""

from __future__ import annotations

import os

import _emaki
from emaki.core.config import config
from emaki.graphics.transform import Transform
from emaki.interface import sliding
from emaki.runtime.desktop import put_clipboard_text
from emaki.runtime.screen_actions import Function
from emaki.runtime.screens import all_layers, get_screen, hide_screen, show_screen
from emaki.tools.panels import styles
from emaki.tools.state import TOOLS, tooling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_RESOURCES = os.path.join(os.path.dirname(__file__), "..", "..", "..", "..", "resources", "tools")
_TAG = "_tool"


def _load(name: str) -> None:
    """The scripts end in .rpym, so that no game reads them at its start."""
    if _emaki.has_screen(f"_tool_{name}"):
        return
    with open(os.path.join(_RESOURCES, f"{name}.rpym"), "rb") as file:
        _emaki.script.add_script(f"emaki/resources/tools/{name}.rpym", file.read())


class Sheet:
    """A tool's screen gets one as its argument, and takes nothing from the store, where a game may have used any name.

    It is laid out on a sheet of about 1280x720, and at least 800x600, which is zoomed to the canvas."""

    name = ""
    do = Function
    _rolls_back = False

    def __init__(self) -> None:
        self.message = ""

    @property
    def zoom(self) -> float:
        width, height = config.screen_width, config.screen_height
        return float(max(min(width / 1280, height / 720), min(width / 800, height / 600, 1)))

    @property
    def size(self) -> tuple[int, int]:
        return round(config.screen_width / self.zoom), round(config.screen_height / self.zoom)

    @property
    def to_canvas(self) -> Any:
        return Transform(zoom=self.zoom)

    def show(self) -> None:
        if not _emaki.has_screen("_tool_panel"):
            styles.define()
        _load("panel")
        _load(self.name)
        show_screen(f"_tool_{self.name}", self, _tag=_TAG, _layer=all_layers()[-1], _zorder=(1 << 30) - 1,
                    _unsaved=True)

    def copy(self, text: str) -> None:
        put_clipboard_text(text)
        self.message = "Copied."


class Tool(Sheet):
    modal = True
    width = 410
    side = 1.0
    open_tool: Callable[[str], None]  # The toolbox gives it.

    @property
    def is_open(self) -> bool:
        """Its screen may linger in a context further out."""
        return tooling.open_tool is self

    @property
    def tabs(self) -> list[tuple[str, Any, bool]]:
        return [(caption, Function(self.open_tool, key), module == self.name)
                for key, (module, caption) in TOOLS.items()]

    def opened(self) -> None:
        pass

    def closed(self) -> None:
        pass

    def keep_showing(self) -> None:
        shown = get_screen(_TAG)
        if shown is None or shown.args[0] is not self:
            self.show()
            _hold_story(self.modal)

    def change_side(self) -> None:
        self.side = 1 - self.side

    def close(self) -> None:
        if self.is_open:
            tooling.open_tool = None
            hide_screen(_TAG)
            self.closed()
            _hold_story(False)
            _emaki.restart()


def _hold_story(held: bool) -> None:
    _emaki.set_paused(held or sliding.pause_screen._is_showing() or sliding.history._is_showing())
