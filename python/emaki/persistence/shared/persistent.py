"""Persistent fields, preferences and what has been seen: when they are read and written."""

from __future__ import annotations

import time

import _emaki
from _emaki import audio, state
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.core.state import definitions, namespaces
from emaki.persistence import disk, save_folder
from emaki.persistence.shared.merger import PersistentMerger, Section
from emaki.persistence.shared.merging import ABSENT
from emaki.persistence.state import storage
from emaki.runtime import seen
from emaki.runtime.rollback.tracking import NoRollback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_SECONDS_BETWEEN_PROGRESS = 5
_NEVER = float("inf")
# Looking for changes may take a thousandth of a second whenever it likes, and otherwise a hundredth of the time.
_QUICK_LOOK_SECONDS = 0.001
_SHARE_OF_TIME = 0.01
_LONGEST_WAIT_SECONDS = 5
_kept = storage.persistent


class Persistent(NoRollback):
    """A field that has not been set is None."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if self._hasattr(name):
            return vars(self)[name] if name in vars(self) else _kept.stand_ins[name]
        return "1" if name == "_file_page" else None

    def __setattr__(self, name: str, value: Any) -> None:
        if _awaits_class(name):
            _kept.stand_ins[name] = value
        else:
            super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        was_there = self._hasattr(name) or f"field:{name}" in _merger().unread
        _merger().discard(name.__eq__)
        _kept.stand_ins.pop(name, None)
        if name in vars(self) or not was_there:
            super().__delattr__(name)

    def __reduce__(self) -> str:
        return "persistent"

    def _hasattr(self, field_name: str) -> bool:
        return field_name in _kept.stand_ins if _awaits_class(field_name) else field_name in vars(self)

    def _clear(self, progress: bool = False) -> None:
        _merger().discard(lambda name: not name.startswith("_"))
        for fields in (vars(self), _kept.stand_ins):
            for name in [name for name in fields if not name.startswith("_")]:
                del fields[name]
        if progress:
            seen.forget()
        if namespaces.after_init:
            state.run_defaults()

    _preferences = property(lambda self: preferences)
    _seen_ever = property(lambda self: dict.fromkeys(seen.progress()["labels"], True))
    _seen_images = property(lambda self: {tuple(name.split()): True for name in seen.progress()["images"]})
    _seen_audio = property(lambda self: dict.fromkeys(seen.progress()["audio"], True))


persistent = Persistent()


class _Fields(Section):
    def merge(self, name: str, base: Any, theirs: Any, ours: Any) -> Any:
        if name in definitions.persistent_mergers and ABSENT not in (theirs, ours):
            return definitions.persistent_mergers[name](theirs, ours, ours)
        return super().merge(name, base, theirs, ours)

    def unite(self, name: str, theirs: Any, ours: Any) -> Any:
        if name in definitions.persistent_mergers:
            return self.merge(name, ABSENT, theirs, ours)
        return super().unite(name, theirs, ours)


class _Settings(Section):
    def values(self) -> dict[str, Any]:
        mixers = audio.mixers()
        return (vars(preferences) | {f"volume {mixer}": audio.mixer_volume(mixer) for mixer in mixers}
                | {f"mute {mixer}": audio.mixer_muted(mixer) for mixer in mixers})

    def put(self, name: str, value: Any) -> None:
        kind, _, mixer = name.partition(" ")
        if value is ABSENT:
            return
        if mixer:
            (preferences.set_volume if kind == "volume" else preferences.set_mute)(mixer, value)
        elif name != "fullscreen" or namespaces.after_init:
            setattr(preferences, name, value)


class _Progress(Section):
    """Sets of strings, which may be large, so they are kept as lines of text."""

    def values(self) -> dict[str, Any]:
        return seen.progress()

    def put(self, name: str, value: Any) -> None:
        super().put(name, set() if value is ABSENT else value)

    def merge(self, name: str, base: Any, theirs: Any, ours: Any) -> Any:
        base, theirs = (set() if side is ABSENT else side for side in (base, theirs))
        return (ours | theirs - base) - (base - theirs)

    def encode(self, name: str, value: Any) -> bytes:
        return "\n".join(value).encode(errors="replace")

    def decode(self, data: bytes) -> Any:
        return set(data.decode().split("\n")) - {""}


def _merger() -> PersistentMerger:
    """Reads the file at first use."""
    if _kept.merger is None:
        if not _kept.path:
            _kept.path = save_folder.persistent_file()
        sections = {"field": _Fields(vars(persistent)), "preference": _Settings({}), "seen": _Progress(seen.progress())}
        _kept.merger = PersistentMerger(_kept.path, sections)
        _kept.merger.load()
    merger: PersistentMerger = _kept.merger
    return merger


def _awaits_class(name: str) -> bool:
    """Whether the file has the field, and it cannot be read yet. Each time that init code asks, it is tried again."""
    key = f"field:{name}"
    if save_folder.is_settled() or key not in _merger().unread:
        return False
    # A container that stands in for it is filled, since the game may hold that already.
    if name in _kept.stand_ins:
        vars(persistent)[name] = _kept.stand_ins[name]
    _merger().adopt(key)
    if key in _merger().unread:
        vars(persistent).pop(name, None)
        return True
    _kept.stand_ins.pop(name, None)
    return False


def follow_game_name() -> None:
    """Before init, and whenever init code has named the game."""
    if save_folder.is_settled():
        return
    save_folder.choose()
    path = save_folder.persistent_file()
    if path != _kept.path and _kept.merger is not None:
        _kept.merger.unload()
        _kept.merger = None
        vars(persistent).update(_kept.stand_ins)
        _kept.stand_ins.clear()
    _kept.path = path
    _merger()


def after_early() -> None:
    follow_game_name()
    config._on_rename = follow_game_name


def _progress_count() -> int:
    return sum(map(len, seen.progress().values()))


def after_init() -> None:
    """The player's own settings win over those that init code has made."""
    follow_game_name()
    save_folder.settle()
    merger = _merger()
    merger.move_to(save_folder.persistent_file())
    vars(persistent).update(_kept.stand_ins)
    _kept.stand_ins.clear()
    if not merger.stored_keys():
        persistent._version = config.version
    for key in merger.stored_keys():
        if key.startswith("preference:") or key in merger.unread:
            merger.adopt(key)
    # Only what the player changes is kept, so that an update may change the rest.
    merger.take_as_kept("preference")
    if merger.unread:
        merger.take_as_kept("field", only_unread=True)
    merger.restore_set_aside()
    _kept.progress_kept = _progress_count()
    for key, reason in merger.unread.items():
        _emaki.warn(f"the persistent {key.replace(':', ' ')} cannot be read, and is left in the file: {reason}")
    if config.persistent_callback is not None:
        config.persistent_callback(persistent)
    disk.remove_abandoned_parts()
    _kept.next_progress = time.monotonic() + _SECONDS_BETWEEN_PROGRESS


def keep(in_background: bool = False) -> None:
    _kept.next_progress = time.monotonic() + _SECONDS_BETWEEN_PROGRESS
    if config.save_persistent and namespaces.after_init:
        _kept.progress_kept = _progress_count()
        _merger().keep(in_background)


def keep_soon() -> float:
    """Writes what has changed, unless that must wait. Then it returns for how many seconds."""
    began = time.monotonic()
    if not (config.save_persistent and namespaces.after_init):
        return _NEVER
    if began < _kept.next_look or disk.is_busy():
        return max(_kept.next_look - began, _QUICK_LOOK_SECONDS / _SHARE_OF_TIME)
    has_progress = _progress_count() != _kept.progress_kept
    changed = has_progress and began >= _kept.next_progress or _merger().has_changes("field", "preference")
    spent = time.monotonic() - began
    _kept.next_look = began + min(spent / _SHARE_OF_TIME, _LONGEST_WAIT_SECONDS) * (spent > _QUICK_LOOK_SECONDS)
    if changed:
        keep(in_background=True)
        return _QUICK_LOOK_SECONDS / _SHARE_OF_TIME  # To tell of a failure.
    return _kept.next_progress - began if has_progress else _NEVER


def save_at_exit(save: Callable[[], None]) -> None:
    _kept.at_exit.append(save)


def keep_at_exit() -> None:
    keep()
    for save in _kept.at_exit:
        save()
    disk.settle()
    if failure := take_failure():
        _emaki.warn(failure)


def take_failure() -> str | None:
    return _merger().take_failure()


def take_in(entries: dict[str, bytes]) -> int:
    """As `PersistentMerger.take_in`. Preferences suit one device, and stay as they are."""
    unread = _merger().take_in({key: data for key, data in entries.items() if not key.startswith("preference:")})
    keep()
    return unread


def save_persistent() -> None:
    keep()


def register_persistent(field: str, func: Any) -> None:
    definitions.persistent_mergers[field] = func
