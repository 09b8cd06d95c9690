"""What a player is left with when a released game stops on an error: a log, a save and a plain message."""

from __future__ import annotations

import itertools
import os
import time

import _emaki
from _emaki import state
from emaki.core.config import config
from emaki.core.stores import store
from emaki.persistence import disk
from emaki.persistence.saves import saving, slots
from emaki.runtime.state import runtime


def _write_log(report: str) -> str:
    path = os.path.join(disk.game_data(), "errors.log")
    os.makedirs(disk.game_data(), exist_ok=True)
    game = f"{config.name} {config.version}".strip()
    with open(path, "a", encoding="utf-8", errors="replace") as log:
        log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}  {game}  (Emaki {_emaki.version})\n{report}\n\n")
    return path


def _step_back() -> None:
    """A save of the present would run into the error again before the player could do anything."""
    line = runtime.timeline
    if line.past:
        moment = line.past.pop()
        state.restore(moment.snapshot)
        state.set_latest(moment.snapshot)
        line.snapshot, line.answers = moment.snapshot, list(moment.answers)
        line.readings = [list(each) for each in moment.readings] or [[]]


def _save() -> str:
    """Returns where the player finds the save, or nothing if there is none. It takes no slot of the player's own."""
    if not saving.can_save():
        return ""
    _step_back()
    if config.has_autosave and config.autosave_slots:
        names = [f"{saving.autosave_prefix()}{number + 1}" for number in range(config.autosave_slots)]
        place = "as the newest automatic save"
    else:
        page = next(page for page in itertools.count(1) if not slots.is_used(f"{page}-1"))
        names, place = [f"{page}-1"], f"in the first slot of page {page}"
    return place if saving.save_in_turn(names, store.save_name, {"_rescue": True}) else ""


def after_error(report: str) -> str:
    sentences = ["Sorry, the game has run into a problem and has to close."]
    try:
        if place := _save():
            sentences.append(f"Your progress has been kept {place}.")
    except Exception as error:
        # The game's state may be what is broken.
        report += f"\nThe rescue save failed: {error!r}"
    try:
        sentences.append(f"This file would help the game's author to fix it:\n{_write_log(report)}")
    except OSError as error:
        sentences.append(f"A log could not be written: {error.strerror}.")
    return "\n\n".join(sentences)
