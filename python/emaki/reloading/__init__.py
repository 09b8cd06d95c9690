"""Live reload, as the story and the author's tools meet it. src/story/script_reloader.cpp does the work."""

from __future__ import annotations

import os
import sys

import _emaki
from emaki import errors, renpy, tools
from emaki.config import config
from emaki.state import seen, timeline

_NOTICE = "_reload_notice"


class StatementEdited(errors.ControlFlow):
    """Leaves the statement on screen, which then starts again as it is written now."""


class _State:
    mistake = ""
    edits = 0
    has_refused = False
    hurries = False


def catch_up(everything: bool = False) -> bool:
    """Applies the files that have been saved, now and not at the next frame. Returns whether the scripts are good."""
    _emaki.reload.catch_up(everything)
    return not _State.mistake


def mistake() -> str | None:
    """Why the last edit was refused; None if the game runs on its files as they are."""
    return _State.mistake or None


def edit_count() -> int:
    """How many edits of scripts have been applied since the program started."""
    return _State.edits


def note_reload(mistake: str, applied: bool) -> None:
    if mistake and mistake != _State.mistake:
        print(mistake, file=sys.stderr)
    _State.mistake = mistake
    _State.has_refused |= bool(mistake)
    _State.edits += applied
    seen.note_edit()
    keep_notice()
    if applied and not mistake:
        tools.scripts_fixed()


def keep_notice() -> None:
    """A menu or a rollback starts without it, and the end of a menu may bring an old one back."""
    if not _State.has_refused:
        return
    shown = renpy.get_screen(_NOTICE)
    if not _State.mistake:
        renpy.hide_screen(_NOTICE)
    elif shown is None or shown.args != (_State.mistake,):
        renpy.show_screen(_NOTICE, _State.mistake, _layer=renpy.screens.all_layers()[-1], _unsaved=True)


def leave_edited_statement(is_python: bool) -> None:
    # What the block has done so far must be undone first.
    if is_python and _emaki.state.is_recording():
        timeline.rollback(force=True, checkpoints=0)
    _State.hurries = True
    raise StatementEdited


def take_hurry() -> bool:
    """Whether the interaction that is beginning stands for one that was edited, so that its text is not typed."""
    hurries, _State.hurries = _State.hurries, False
    return hurries


def drop_lost_moments() -> None:
    for moments in (timeline.line.past, timeline.line.future):
        moments[:] = [moment for moment in moments if moment.anchor or _emaki.reload.has_place(moment.snapshot)]


def start_over() -> None:
    raise errors.FullRestartException


def is_loaded_module(path: str) -> bool:
    if path.endswith(".rpym"):
        return True
    return any(os.path.abspath(vars(module).get("__file__") or "") == path for module in game_modules().values())


def game_modules() -> dict[str, object]:
    """The Python modules that were imported from the game's folder."""
    return {name: module for name, module in sys.modules.items()
            if str(getattr(module, "__dict__", {}).get("__file__")).startswith(config.gamedir + os.sep)}
