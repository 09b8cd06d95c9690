"""What an author sees of an error in a running game."""

from __future__ import annotations

import sys
import time
from typing import Any

import _emaki
from emaki.core import errors
from emaki.core.config import config
from emaki.persistence import leaving
from emaki.runtime.reading.pace import Pace
from emaki.runtime.reading.skipping import stop_skipping
from emaki.runtime.rollback import timeline
from emaki.runtime.screens import all_layers
from emaki.runtime.state import runtime
from emaki.tools.panels.panel import Sheet
from emaki.tools.state import tooling

_LONGEST_REPORT = 6000
_FAULT = 1


class ErrorScreen(Sheet):
    name = "error_screen"

    def __init__(self, diagnostic: dict[str, Any], can_ignore: bool) -> None:
        super().__init__()
        self.opened_at = time.time()
        self.can_ignore = can_ignore
        self.can_roll_back = bool(runtime.timeline.past)
        self.backdrop = _emaki.tools.last_frame()
        self.tell(diagnostic)

    def tell(self, diagnostic: dict[str, Any]) -> None:
        self.report = diagnostic["text"]
        print(self.report, file=sys.stderr, flush=True)
        self.place = ":".join(str(diagnostic[part]) for part in ("file", "line", "column") if diagnostic[part])
        body = "\n".join(filter(None, (diagnostic["message"], diagnostic["detail"])))
        self.problem, _, self.details = body[:_LONGEST_REPORT].partition("\n")

    def roll_back(self) -> None:
        timeline.rollback(force=True)

    def ignore(self) -> bool:
        return True

    def try_again(self) -> None:
        timeline.rollback(force=True, checkpoints=0)
        self.start_again()  # No game had begun.

    def start_again(self) -> None:
        raise errors.FullRestartException()

    def quit(self) -> None:
        leaving.quit(status=_FAULT)

    def wait(self) -> None:
        """None of the game's screens or callbacks run, since the error may be in them."""
        _emaki.tools.empty_scene()
        for layer in ("", *all_layers()):
            _emaki.set_transition(None, layer)
        self.show()
        _emaki.set_paused(True)
        _emaki.interact(None, False)


def show(diagnostic: dict[str, Any], can_ignore: bool) -> None:
    """Returns if the author ignores the error."""
    if tooling.open_tool:
        tooling.open_tool.close()
    stop_skipping()
    screen = tooling.error_screen = ErrorScreen(diagnostic, can_ignore)
    quit_action, config.quit_action = config.quit_action, screen.quit
    tooling.attended = False  # It stays so if the error screen fails, which must not open another.
    runtime.paces.append(Pace())
    _emaki.push_context()
    try:
        screen.wait()
    except errors.ControlFlow:
        tooling.attended = True
        raise
    finally:
        _emaki.pop_context()
        runtime.paces.pop()
        tooling.error_screen = None
        config.quit_action = quit_action
    tooling.attended = True
