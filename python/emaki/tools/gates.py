"""The ways into the author's tools: see docs/tools.md. A tool is loaded only when it is wanted."""

from __future__ import annotations

import os

import _emaki
from emaki.core import errors
from emaki.core.config import config
from emaki.tools.state import TOOLS, tooling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def enter_run_mode(at: str) -> str:
    """Returns why the game cannot start there, if it cannot."""
    tooling.attended = True
    if at and not config.developer:
        return "only a game in developer mode can start in the middle"
    try:
        if at:
            _emaki.tools.check_place(at)
    except errors.GameError as error:
        return str(error)
    tooling.start_at = at
    return ""


def answer_key(fields: Any) -> bool:
    """Returns whether the event was a tool's key."""
    if not (config.developer and _emaki.event_matches(fields, ["developer", *TOOLS])):
        return False
    from emaki.tools.panels import toolbox
    toolbox.toggle(next((name for name in TOOLS if _emaki.event_matches(fields, name)), tooling.last_tool))
    return True


def answer_story_key(fields: Any) -> bool:
    if not (config.developer and _emaki.event_matches(fields, "bubble_editor")):
        return False
    from emaki.tools.panels import bubble_editor
    bubble_editor.toggle()
    return True


def keep_showing() -> None:
    """Rollback, loading, reloading and leaving a menu take the open tool's screen away."""
    if tooling.open_tool:
        tooling.open_tool.keep_showing()


def story_failed(diagnostic: dict[str, Any], can_ignore: bool = True) -> bool:
    """Returns whether to go on with the next statement."""
    if config.exception_handler is not None and can_ignore:
        from emaki.persistence import disk
        report = diagnostic["text"]
        path = os.path.join(disk.game_cache(), "traceback.txt")
        disk.write(path, report.encode(errors="replace"), durable=False)
        if config.exception_handler(report, report, path):
            return True
    if not (tooling.attended and config.developer):
        return False
    from emaki.tools.panels import error_screen
    error_screen.show(diagnostic, can_ignore)
    return True


def scripts_fixed() -> None:
    """Call this once edited scripts have been taken in. Under an error screen, the statement that failed runs again."""
    if tooling.error_screen:
        tooling.error_screen.try_again()


def show_uncaught(error: Exception) -> bool:
    return tooling.attended and story_failed(_emaki.tools.diagnose_error(error), can_ignore=False)


def rescue_player(report: str) -> str:
    """The game has ended on an error. Returns what to tell a player of it, or nothing for an author."""
    if config.developer:
        return ""
    from emaki.persistence.saves import rescue
    return rescue.after_error(report)
