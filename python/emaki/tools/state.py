"""The state of the author's tools."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Edits:
    def __init__(self) -> None:
        self.mistake = ""
        self.edits = 0
        self.has_refused = False
        # The variables of each store and of each object that init code sets, with a copy from before it first ran.
        self.blank_slate: list[tuple[dict[str, Any], dict[str, Any]]] = []


class Redefinition:
    """From `before_redefining` to `after_redefining`. An edit that fails and is undone has two."""

    def __init__(self) -> None:
        self.reach = 0
        # What variables may still hold: the stores and the game's modules as init left them, and as a failed edit did.
        self.earlier: list[tuple[dict[str, dict[str, Any]], dict[str, dict[str, Any]]]] = []
        self.changes: list[tuple[str, str, list[Any], Any]] = []  # A store, a name, its old values and its new one.
        self.settings: tuple[dict[str, Any], dict[str, float]] | None = None
        # The game's Python modules and the text of its .rpym files, from before an edit that may have broken them.
        self.last_good: tuple[dict[str, Any], dict[str, bytes]] | None = None
        self.zorders: list[tuple[Any, Any]] = []  # Each screen that is shown, with the zorder that its script gave.


class Tooling:
    def __init__(self) -> None:
        self.attended = False  # Someone is at the window to answer an error screen.
        self.start_at = ""  # Where the next game starts, in place of the main menu.
        self.open_tool: Any = None
        self.last_tool = "console"
        self.error_screen: Any = None
        self.first_bubble_cell: tuple[int, int] | None = None  # Where a drag began in the bubble editor.
        self.transform_copies: dict[str, Any] = {}  # The tuner's, by their source.
        self.reload = Edits()
        self.redefinition = Redefinition()
        self.labels_reached: set[str] = set()  # For `emaki test`.
        self.languages: list[str] = []  # For `emaki check`.
        self.listed_assets: list[tuple[Any, str | None, Any]] = []  # For it too: each with a channel and a place.
        self.untouched_generator: Any = None  # For `emaki explore`: the state of Python's own, as it was seeded.


tooling = Tooling()

# By their names in `config.keymap`: each tool's module, and its caption.
TOOLS = {"motion_tuner": ("tuner", "Motion"), "inspector": ("inspector", "Inspect"),
         "performance": ("cache_view", "Caches"), "console": ("console", "Console")}
