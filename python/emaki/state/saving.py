"""Saving and loading, as the player meets them."""

from __future__ import annotations

import time

import _emaki
from _emaki import state
from emaki import errors, renpy
from emaki.actions.other import Function
from emaki.actions.running import run
from emaki.config import config
from emaki.state import background, dice, disk, keeper, slots, timeline, tracking
from emaki.state.records import LOST
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["force_autosave", "get_save_data", "load", "save", "save_before_leaving", "take_screenshot"]

FOREIGN_SAVE = ("This save was made on another computer. A save can change how the game behaves, so load it only if "
                "you trust whoever made it. Load it?")


class _Saver:
    thumbnail: bytes | None = None  # Of the story, from before a menu covered it.
    interactions = 0  # Since the last automatic save.
    failure: str | None = None  # Of a write in the background.
    is_terminating = False


def tell(message: str) -> None:
    _emaki.warn(message)
    renpy.show_screen("emaki_message", message=message, _unsaved=True)


def _capture() -> _emaki.Capture:
    return _emaki.capture(config.thumbnail_width, config.thumbnail_height)


def take_screenshot() -> None:
    _Saver.thumbnail = _capture().png()


def current_thumbnail() -> bytes | None:
    return _Saver.thumbnail


def before_menu() -> None:
    covered = store._menu or renpy.get_screen(("pause", "confirm"))
    if can_save() and not covered and not (config.keep_screenshot_entering_menu and _Saver.thumbnail):
        take_screenshot()


def can_save() -> bool:
    return bool(config.save) and state.latest() is not None and not store.main_menu and not store._in_replay


def _failure(error: OSError) -> str:
    return f"The game could not be saved: {error.strerror}. Earlier saves are as they were."


class _Save:
    """Making one notes the game as it is, and takes no time to speak of."""

    def __init__(self, names: list[str], name: str, extra_json: Any) -> None:
        from emaki.state.save_writer import SaveWriter
        self._names = names
        self._paths = [slots.path_of(each) for each in names]
        # JSON keeps no types, so what the player typed goes in with its brackets marked.
        self._metadata = {"_save_name": format(name) if isinstance(name, str) else name,
                          "_renpy_version": list(getattr(renpy, "version_tuple", ())), "_emaki_version": _emaki.version,
                          "_version": config.version, "_ctime": time.time(), "_game_runtime": timeline.line.runtime}
        for callback in config.save_json_callbacks:
            callback(self._metadata)
        import json
        self._described = json.dumps(self._metadata | (extra_json or {}), default=str, skipkeys=True).encode()
        self._thumbnail: Any = _Saver.thumbnail
        self._writer = SaveWriter()

    def encode(self, seconds: float) -> bool:
        self._thumbnail = self._thumbnail or _Saver.thumbnail or _capture()
        if not self._writer.advance(seconds):
            return False
        while self._writer.losses:
            _emaki.warn(f"the save leaves out {self._writer.losses.pop(0)[1]}")
        return True

    def write(self) -> None:
        from emaki.state import save_file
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
    keeper.keep()
    _emaki.restart()
    return True


def save(filename: Any, extra_info: str = "", *, extra_json: Any = None, **_: Any) -> None:
    save_in_turn([filename], extra_info, extra_json)


def autosave_prefix() -> str:
    return str(config.autosave_prefix_callback()) if config.autosave_prefix_callback else "auto-"


def _note_failure(error: OSError) -> None:
    _Saver.failure = _failure(error)


def force_autosave(take_screenshot: bool = False, block: bool = False) -> None:
    if not (config.has_autosave and config.autosave_slots and store._autosave and can_save()):
        return
    _Saver.interactions = 0
    if take_screenshot and not store._menu:
        _Saver.thumbnail = None
    names = [f"{autosave_prefix()}{number + 1}" for number in range(config.autosave_slots)]
    whole = _Save(names, store.save_name, None)
    background.add(background.Job(names, whole.encode, whole.write, _note_failure))
    if block:
        background.settle()
    run(config.autosave_callback)


def save_before_leaving() -> None:
    if config.autosave_on_quit and _Saver.interactions:
        force_autosave()


def terminate() -> None:
    """The system is ending the program, so there is no asking the player."""
    if not _Saver.is_terminating:
        _Saver.is_terminating = True
        keeper.keep()
        force_autosave(block=True)
    raise errors.QuitException


def _report_failure() -> None:
    failure, _Saver.failure = _Saver.failure or keeper.take_failure(), None
    if failure:
        _emaki.warn(failure)
        renpy.notify(failure)


def do_idle_work(seconds: float) -> float:
    """Between two frames. Returns the seconds until it is next due."""
    timeline.note_frame()
    if seconds == background.NEVER:
        background.settle()
    due = min(background.work(seconds), keeper.keep_soon())
    _report_failure()
    return due


def before_exit() -> None:
    try:
        background.settle()
    finally:
        keeper.keep_at_exit()
    if _Saver.failure:
        _emaki.warn(_Saver.failure)


def before_interaction(kind: str | None) -> None:
    _report_failure()
    keeper.keep_soon()
    if kind in (None, "transition") or not timeline.is_playing():
        return
    if not config.keep_screenshot_entering_menu:
        _Saver.thumbnail = None
    _Saver.interactions += 1
    at_choice = config.autosave_on_choice if kind == "menu" else config.autosave_on_input and kind == "input"
    due = config.autosave_frequency and _Saver.interactions >= config.autosave_frequency and not config.skipping
    if (at_choice or due) and not timeline.in_rollback() and not timeline.line.catching_up:
        force_autosave()


def _after_load() -> None:
    dice.shake()
    renpy.music.stop("sound")
    _Saver.interactions = 0
    renpy.transition(config.after_load_transition)
    for callback in config.after_load_callbacks:
        callback()


def _resume(game: Any, present: timeline.Moment) -> None:
    game.install(present)
    timeline.resume(present, "after_load" if renpy.has_label("after_load") else "", _after_load)


def _resume_at_label(game: Any, label: Any) -> None:
    _emaki.reset_game()
    game.put_variables()
    state.run_defaults()
    _after_load()
    timeline.begin(label() if callable(label) else label)


def _load(filename: Any, trusted: bool) -> None:
    from emaki.state import save_file, saved_game
    background.settle()
    game = None
    try:
        file = save_file.SaveFile(slots.path_of(filename))
        is_foreign = not file.was_made_here()
        if is_foreign and not trusted:
            return renpy.ask(FOREIGN_SAVE, Function(_load, filename, True))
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


def get_save_data(filename: Any) -> dict[str, Any] | None:
    """None for an empty or damaged slot, and for a save from another computer."""
    from emaki.state import save_file, saved_game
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
