"""A Python prompt in the game's store, with a few of the story's statements."""

from __future__ import annotations

import codeop
import contextlib
import io
import os
import re
import rlcompleter

import _emaki
from _emaki import state
from emaki.core import errors
from emaki.core.stores import store
from emaki.interface.controls.adjustment import Adjustment
from emaki.interface.controls.input_values import FieldInputValue
from emaki.runtime.contexts import context_nesting_level
from emaki.runtime.flow import has_label
from emaki.runtime.rollback import timeline
from emaki.runtime.screens import hide_screen
from emaki.runtime.state import runtime
from emaki.tools import warp
from emaki.tools.panels.panel import Tool
from emaki.tools.panels.styles import ACCENT, ALARM, FAINT, INK
from emaki.tools.state import tooling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_MOST_ENTRIES = 200
_LONGEST_ENTRY = 3000
_MOST_LABELS = 200
_HELP = """Python runs in the store. Up and Down recall lines, Tab completes, and Shift+Enter breaks a line.
jump LABEL             go there, with the variables and the scene as they are
warp LABEL|FILE:LINE   start a new game there, with the scene that leads up to it
show, hide, scene, play, queue, stop   as in a script
clear, help, exit"""
_COMMAND = re.compile(r"(jump|warp|show|hide|scene|play|queue|stop) +([\w\"'./].*)")


class Console(Tool):
    name = "console"

    def __init__(self) -> None:
        super().__init__()
        self.line = ""
        self.field = FieldInputValue(self, "line")
        self.entries = [(FAINT, _HELP)]
        self.scroll = Adjustment()
        self._typed: list[str] = []
        self._recalled = 0

    @property
    def width(self) -> int:  # type: ignore[override]
        return self.size[0] - 20

    @property
    def labels(self) -> list[str]:
        """Those that fit what has been typed after `jump` or `warp`."""
        verb, _, wanted = self.line.partition(" ")
        wanted = wanted.strip() if verb in ("jump", "warp") else ""
        return sorted(name for name in _emaki.labels() if wanted in name and not name.startswith("_"))[:_MOST_LABELS]

    def say(self, color: str, text: str) -> None:
        if text:
            shown = text if len(text) <= _LONGEST_ENTRY else text[:_LONGEST_ENTRY] + "…"
            self.entries = [*self.entries, (color, shown)][-_MOST_ENTRIES:]
            self.scroll.value = float("inf")

    @property
    def is_recalling(self) -> bool:
        return self._recalled > 0 and self.line == self._typed[-self._recalled]

    def recall(self, step: int) -> None:
        self._recalled = max(0, min(self._recalled + step, len(self._typed)))
        self.line = self._typed[-self._recalled] if self._recalled else ""

    def complete(self) -> None:
        head, word = self._split_last_word()
        if head in ("jump ", "warp "):
            names = [name for name in self.labels if name.startswith(word)]
        elif word:
            completer = rlcompleter.Completer(vars(store))
            names = completer.attr_matches(word) if "." in word else completer.global_matches(word)
        else:
            self.line += "    "
            return
        common = os.path.commonprefix(names)
        if len(common) > len(word):
            self.line = head + common
        elif len(names) > 1:
            self.say(FAINT, "  ".join(sorted(names)))

    def _split_last_word(self) -> tuple[str, str]:
        word = re.split(r"[^\w.]", self.line)[-1]
        return self.line.removesuffix(word), word

    def enter(self) -> None:
        text = str.__str__(self.line)
        if _is_unfinished(text):
            last = text.rpartition("\n")[2]
            self.line = text + "\n" + " " * (len(last) - len(last.lstrip()) + 4 * last.rstrip().endswith(":"))
            return
        self.line = ""
        self.run(text.strip())

    def run(self, text: str) -> None:
        if not text:
            return
        self._typed, self._recalled = [*(each for each in self._typed if each != text), text], 0
        self.say(ACCENT, "> " + text.replace("\n", "\n  "))
        printed = io.StringIO()
        attended, tooling.attended = tooling.attended, False
        try:
            with contextlib.redirect_stdout(printed):
                self._obey(text)
            self.say(INK, printed.getvalue().rstrip("\n"))
        except Exception as error:
            self.say(INK, printed.getvalue().rstrip("\n"))
            self.say(ALARM, _emaki.tools.diagnose_error(error)["text"])
        except errors.ControlFlow:
            self.close()
            raise
        finally:
            tooling.attended = attended

    def _obey(self, text: str) -> None:
        command = _COMMAND.fullmatch(text)
        if text == "clear":
            self.entries = []
        elif text == "help":
            self.say(FAINT, _HELP)
        elif text == "exit":
            self.close()
        elif command and command[1] == "jump":
            _jump(command[2])
        elif command and command[1] == "warp":
            warp.warp_to_line(command[2])
        elif command and not _is_python(text, "exec"):
            self._aside(lambda: _emaki.run_label(_emaki.script.add_script("console", text), (), {}))
        else:
            code = text.removeprefix("$").lstrip()
            compiled = compile(code, "console", "eval" if _is_python(code, "eval") else "exec")
            if (result := self._aside(lambda: eval(compiled, vars(store)))) is not None:
                print(repr(result))

    def _aside(self, work: Callable[[], Any]) -> Any:
        """The console is modal, so it makes way for whatever `work` may show and wait for."""
        self.close()
        try:
            return work()
        finally:
            self.open_tool("console")


def _is_python(text: str, mode: str) -> bool:
    try:
        compile(text, "console", mode)
    except (SyntaxError, ValueError):
        return False
    return True


def _is_unfinished(text: str) -> bool:
    """A block ends with an empty line."""
    try:
        return bool(text.rpartition("\n")[2].strip()) and codeop.compile_command(text, "console") is None
    except (SyntaxError, ValueError, OverflowError):
        return False


def _jump(label: str) -> None:
    if not has_label(label):
        _emaki.tools.check_place(label)
    if store.main_menu or state.latest() is None or not has_label(label):
        warp.warp_to_line(label)
    for screen in ("pause", "history", "confirm"):
        hide_screen(screen, immediately=True)
    if context_nesting_level() == runtime.timeline.context_level:
        raise errors.JumpException(label)
    raise errors.RestoreException(lambda: timeline.begin(label))


tool = Console()
