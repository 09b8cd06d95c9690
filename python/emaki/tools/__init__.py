"""The ways into the author's tools: see docs/tools.md. The rest of the package is loaded only when it is wanted."""

from __future__ import annotations

import os

import _emaki
from emaki import errors
from emaki.config import config

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from emaki.tools.error_screen import ErrorScreen
    from emaki.tools.panel import Tool

# By their names in `config.keymap`: each tool's module, and its caption.
TOOLS = {"motion_tuner": ("tuner", "Motion"), "inspector": ("inspector", "Inspect"),
         "performance": ("cache_view", "Caches"), "console": ("console", "Console")}


class Run:
    attended = False  # Someone is at the window to answer an error screen.
    start_at = ""  # Where the next game starts, in place of the main menu.
    open_tool: Tool | None = None
    error_screen: ErrorScreen | None = None
    last_tool = "console"


def enter_run_mode(at: str) -> str:
    """Returns why the game cannot start there, if it cannot."""
    Run.attended = True
    if at and not config.developer:
        return "only a game in developer mode can start in the middle"
    try:
        if at:
            _emaki.tools.check_place(at)
    except errors.GameError as error:
        return str(error)
    Run.start_at = at
    return ""


def answer_key(fields: Any) -> bool:
    """Returns whether the event was a tool's key."""
    if not (config.developer and _emaki.event_matches(fields, ["developer", *TOOLS])):
        return False
    from emaki.tools import panel
    _emaki.tools.drop_typed_text()
    panel.toggle(next((name for name in TOOLS if _emaki.event_matches(fields, name)), Run.last_tool))
    return True


def keep_showing() -> None:
    """Rollback, loading, reloading and leaving a menu take the open tool's screen away."""
    if Run.open_tool:
        Run.open_tool.keep_showing()


def story_failed(diagnostic: dict[str, Any], can_ignore: bool = True) -> bool:
    """Returns whether to go on with the next statement."""
    if config.exception_handler is not None and can_ignore:
        from emaki.state import disk
        report = diagnostic["text"]
        path = os.path.join(disk.game_cache(), "traceback.txt")
        disk.write(path, report.encode(errors="replace"), durable=False)
        if config.exception_handler(report, report, path):
            return True
    if not (Run.attended and config.developer):
        return False
    from emaki.tools import error_screen
    error_screen.show(diagnostic, can_ignore)
    return True


def scripts_fixed() -> None:
    """Call this once edited scripts have been taken in. Under an error screen, the statement that failed runs again."""
    if Run.error_screen:
        Run.error_screen.try_again()


def catching_errors(play: Callable[[], None]) -> None:
    """For the errors that no statement is around, such as those of the main menu."""
    try:
        play()
    except Exception as error:
        if not (Run.attended and story_failed(_emaki.tools.diagnose_error(error), can_ignore=False)):
            raise


def rescue_player(report: str) -> str:
    """The game has ended on an error. Returns what to tell a player of it, or nothing for an author."""
    if config.developer:
        return ""
    from emaki.state import rescue
    return rescue.after_error(report)
