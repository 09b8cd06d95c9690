"""Saving and loading, as the player meets them."""

from __future__ import annotations

import time

import _emaki
from _emaki import state
from emaki.core import errors
from emaki.core.action import run
from emaki.core.config import config
from emaki.core.stores import store
from emaki.core.versions import version_tuple
from emaki.persistence import disk
from emaki.persistence.saves import background, slots
from emaki.persistence.shared import persistent
from emaki.persistence.state import storage
from emaki.runtime import confirm, interaction
from emaki.runtime.audio import music
from emaki.runtime.flow import has_label
from emaki.runtime.rollback import dice, moments, timeline, tracking
from emaki.runtime.rollback.records import LOST
from emaki.runtime.screen_actions import Function
from emaki.runtime.screens import get_screen, notify, show_screen
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FOREIGN_SAVE = ("This save was made on another computer. A save can change how the game behaves, so load it only if "
                "you trust whoever made it. Load it?")


def tell(message: str) -> None:
    _emaki.warn(message)
    show_screen("emaki_message", message=message, _unsaved=True)


def _capture() -> _emaki.Capture:
    return _emaki.capture(config.thumbnail_width, config.thumbnail_height)


def take_screenshot() -> None:
    storage.saves.thumbnail = _capture().png()


def current_thumbnail() -> bytes | None:
    return storage.saves.thumbnail


def before_menu() -> None:
    covered = store._menu or get_screen(("pause", "confirm"))
    if can_save() and not covered and not (config.keep_screenshot_entering_menu and storage.saves.thumbnail):
        take_screenshot()


def can_save() -> bool:
    return bool(config.save) and state.latest() is not None and not store.main_menu and not store._in_replay


def _failure(error: OSError) -> str:
    return f"The game could not be saved: {error.strerror}. Earlier saves are as they were."


class _Save:
    """Making one notes the game as it is, and takes no time to speak of."""

    def __init__(self, names: list[str], name: str, extra_json: Any) -> None:
        from emaki.persistence.saves.save_writer import SaveWriter
        self._names = names
        self._paths = [slots.path_of(each) for each in names]
        # JSON keeps no types, so what the player typed goes in with its brackets marked.
        self._metadata = {"_save_name": format(name) if isinstance(name, str) else name,
                          "_renpy_version": list(version_tuple), "_emaki_version": _emaki.version,
                          "_version": config.version, "_ctime": time.time(), "_game_runtime": runtime.timeline.runtime}
        for callback in config.save_json_callbacks:
            callback(self._metadata)
        import json
        self._described = json.dumps(self._metadata | (extra_json or {}), default=str, skipkeys=True).encode()
        self._thumbnail: Any = storage.saves.thumbnail
        self._writer = SaveWriter()

    def encode(self, seconds: float) -> bool:
        self._thumbnail = self._thumbnail or storage.saves.thumbnail or _capture()
        if not self._writer.advance(seconds):
            return False
        while self._writer.losses:
            _emaki.warn(f"the save leaves out {self._writer.losses.pop(0)[1]}")
        return True

    def write(self) -> None:
        from emaki.persistence.saves import save_file
        thumbnail = self._thumbnail if isinstance(self._thumbnail, bytes) else self._thumbnail.png()
        data = save_file.pack(self._described, thumbnail, self._writer.data)
        disk.write(self._paths[0], data, lambda: slots.shift(self._paths))
        slots.forget(list(self._names))


def save_in_turn(names: list[str], name: str, extra_json: Any = None) -> bool:
    """Saves to the first slot, having moved the others on. Tells the player of a failure, and then returns False."""
    if not config.save:
        return False
    background.settle()
    try:
        whole = _Save(names, name, extra_json)
        whole.encode(background.NEVER)
        whole.write()
    except OSError as error:
        tell(_failure(error))
        return False
    persistent.keep()
    _emaki.restart()
    return True


def save(filename: Any, extra_info: str = "", *, extra_json: Any = None, **_: Any) -> None:
    save_in_turn([filename], extra_info, extra_json)


def autosave_prefix() -> str:
    return str(config.autosave_prefix_callback()) if config.autosave_prefix_callback else "auto-"


def _note_failure(error: OSError) -> None:
    storage.saves.failure = _failure(error)


def force_autosave(take_screenshot: bool = False, block: bool = False) -> None:
    if not (config.has_autosave and config.autosave_slots and store._autosave and can_save()):
        return
    storage.saves.interactions = 0
    if take_screenshot and not store._menu:
        storage.saves.thumbnail = None
    names = [f"{autosave_prefix()}{number + 1}" for number in range(config.autosave_slots)]
    whole = _Save(names, store.save_name, None)
    background.add(background.Job(names, whole.encode, whole.write, _note_failure))
    if block:
        background.settle()
    run(config.autosave_callback)


def save_before_leaving() -> None:
    if config.autosave_on_quit and storage.saves.interactions:
        force_autosave()


def terminate() -> None:
    """The system is ending the program, so there is no asking the player."""
    if not storage.saves.is_terminating:
        storage.saves.is_terminating = True
        storage.saves.awaits_replay_end = bool(store._in_replay)
        persistent.keep()
        force_autosave(block=True)
    raise errors.QuitException


def save_after_replay() -> None:
    """Quitting leaves each context in turn, and that of a replay brings back the game around it."""
    if storage.saves.awaits_replay_end and not store._in_replay:
        storage.saves.awaits_replay_end = False
        force_autosave(block=True)


def prepare_for_closing() -> None:
    """A hidden page may be closed with no other warning."""
    background.settle()
    persistent.keep_at_exit()
    if config.save_on_mobile_background and storage.saves.interactions:
        force_autosave(block=True)


def _report_failure() -> None:
    failure, storage.saves.failure = storage.saves.failure or persistent.take_failure(), None
    if failure:
        _emaki.warn(failure)
        notify(failure)


def do_idle_work(seconds: float) -> float:
    """Between two frames. Returns the seconds until it is next due."""
    timeline.note_frame()
    if seconds == background.NEVER:
        background.settle()
    due = min(background.work(seconds), persistent.keep_soon())
    _report_failure()
    return due


def before_exit() -> None:
    try:
        background.settle()
    finally:
        persistent.keep_at_exit()
    if storage.saves.failure:
        _emaki.warn(storage.saves.failure)


def before_interaction(kind: str | None) -> None:
    _report_failure()
    persistent.keep_soon()
    if kind in (None, "transition") or not timeline.is_playing():
        return
    if not config.keep_screenshot_entering_menu:
        storage.saves.thumbnail = None
    storage.saves.interactions += 1
    at_choice = config.autosave_on_choice if kind == "menu" else config.autosave_on_input and kind == "input"
    due = config.autosave_frequency and storage.saves.interactions >= config.autosave_frequency and not config.skipping
    if (at_choice or due) and not timeline.in_rollback() and not runtime.timeline.catching_up:
        force_autosave()


def _after_load() -> None:
    dice.reseed()
    music.stop("sound")
    storage.saves.interactions = 0
    interaction.transition(config.after_load_transition)
    for callback in config.after_load_callbacks:
        callback()


def _resume(game: Any, present: moments.Moment) -> None:
    game.install(present)
    timeline.resume(present, "after_load" if has_label("after_load") else "", _after_load)


def _resume_at_label(game: Any, label: Any) -> None:
    _emaki.reset_game()
    game.put_variables()
    state.run_defaults()
    _after_load()
    timeline.begin(label() if callable(label) else label)


def _load(filename: Any, trusted: bool) -> None:
    from emaki.persistence.saves import save_file, saved_game
    background.settle()
    game = None
    try:
        file = save_file.SaveFile(slots.path_of(filename))
        is_foreign = not file.was_made_here()
        if is_foreign and not trusted:
            return confirm.ask(FOREIGN_SAVE, Function(_load, filename, True))
        game = saved_game.SavedGame(file.state, is_foreign)
        present = game.find_place()
    except save_file.Unreadable as error:
        if isinstance(error, saved_game.LostPlace) and config.load_failed_label:
            raise errors.RestoreException(lambda: _resume_at_label(game, config.load_failed_label)) from None
        if game is not None:
            game.discard()
        return tell(str(error))
    raise errors.RestoreException(lambda: _resume(game, present))


def load(filename: Any) -> None:
    """Returns only if the save cannot be loaded, or the player must be asked first."""
    _load(filename, False)


def save_and_load() -> None:
    """For the explorer. It uses no file."""
    from emaki.persistence.saves import save_file, save_writer, saved_game
    writer = save_writer.SaveWriter()
    writer.advance(background.NEVER)
    try:
        game = saved_game.SavedGame(writer.data, is_foreign=False)
        present = game.find_place()
    except save_file.Unreadable as error:
        raise errors.GameError(f"a save that is made here does not load. {error}") from None
    raise errors.RestoreException(lambda: _resume(game, present))


def get_save_data(filename: Any) -> dict[str, Any] | None:
    """None for an empty or damaged slot, and for a save from another computer."""
    from emaki.persistence.saves import save_file, saved_game
    background.settle()
    try:
        file = save_file.SaveFile(slots.path_of(filename))
        if not file.was_made_here():
            return None
        game = saved_game.SavedGame(file.state, is_foreign=False, is_detached=True)
    except save_file.Unreadable:
        return None
    game.discard()
    return {".".join(filter(None, key)): value for key, value in game.variables.items()
            if value is not tracking.GONE and value is not LOST}
