"""Live reload, as the story and the author's tools meet it. src/story/script_reloader.cpp does the work."""

from __future__ import annotations

import os
import sys

import _emaki
from emaki.core import errors
from emaki.core.config import config
from emaki.core.state import definitions
from emaki.interface.look.skin import has_other_art
from emaki.runtime import seen
from emaki.runtime.rollback import timeline
from emaki.runtime.screens import all_layers, get_screen, hide_screen, show_screen
from emaki.runtime.state import runtime
from emaki.tools import gates
from emaki.tools.state import tooling

_NOTICE = "_reload_notice"


class StatementEdited(errors.ControlFlow):
    """Leaves the statement on screen, which then starts again as it is written now."""


def catch_up(everything: bool = False) -> bool:
    """Applies the files that have been saved, now and not at the next frame. Returns whether the scripts are good."""
    _emaki.reload.catch_up(everything)
    return not tooling.reload.mistake


def mistake() -> str | None:
    """Why the last edit was refused; None if the game runs on its files as they are."""
    return tooling.reload.mistake or None


def edit_count() -> int:
    """How many edits of scripts have been applied since the program started."""
    return tooling.reload.edits


def note_reload(mistake: str, applied: bool) -> None:
    if mistake and mistake != tooling.reload.mistake:
        print(mistake, file=sys.stderr)
    tooling.reload.mistake = mistake
    tooling.reload.has_refused |= bool(mistake)
    tooling.reload.edits += applied
    seen.note_edit()
    keep_notice()
    if applied and not mistake:
        gates.scripts_fixed()


def note_file_saved(path: str) -> None:
    """What the failing statement has itself written must not make it run over and over."""
    # A copied file may keep its old `mtime`, and on Windows `ctime` is when the file was made.
    if tooling.error_screen and max(os.path.getctime(path), os.path.getmtime(path)) > tooling.error_screen.opened_at:
        tooling.error_screen.try_again()


def init_would_find_other_pictures() -> bool:
    return has_other_art() or any(_emaki.image_names(start) != names
                                  for start, names in definitions.auto_groups.items())


def keep_notice() -> None:
    """A menu or a rollback starts without it, and the end of a menu may bring an old one back."""
    if not tooling.reload.has_refused:
        return
    shown = get_screen(_NOTICE)
    if not tooling.reload.mistake:
        hide_screen(_NOTICE)
    elif shown is None or shown.args != (tooling.reload.mistake,):
        show_screen(_NOTICE, tooling.reload.mistake, _layer=all_layers()[-1], _unsaved=True)


def leave_edited_statement(is_python: bool) -> None:
    # What the block has done so far must be undone first.
    if is_python and _emaki.state.is_recording():
        timeline.rollback(force=True, checkpoints=0)
    runtime.hurries = True
    raise StatementEdited


def drop_lost_moments() -> None:
    for moments in (runtime.timeline.past, runtime.timeline.future):
        moments[:] = [moment for moment in moments if moment.anchor or _emaki.reload.has_place(moment.snapshot)]


def start_over() -> None:
    raise errors.FullRestartException


def is_loaded_module(path: str) -> bool:
    if path.endswith(".rpym"):
        return True
    files = (os.path.abspath(vars(module).get("__file__") or "") for module in game_modules().values())
    return os.path.abspath(path) in files


def game_modules() -> dict[str, object]:
    """The Python modules that were imported from the game's folder."""
    folder = os.path.join(os.path.normpath(config.gamedir), "")
    return {name: module for name, module in sys.modules.items()
            if os.path.normpath(str(getattr(module, "__dict__", {}).get("__file__"))).startswith(folder)}
