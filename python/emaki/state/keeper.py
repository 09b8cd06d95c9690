"""Persistent fields, preferences and what has been seen: when they are read and written."""

from __future__ import annotations

import os
import time

import _emaki
from _emaki import audio, state
from emaki import stores
from emaki.config import config
from emaki.preferences import preferences
from emaki.state import disk, seen
from emaki.state.ledger import ABSENT, Ledger, Section
from emaki.state.tracking import NoRollback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["register_persistent", "save_persistent"]

_SECONDS_BETWEEN_PROGRESS = 10
# Looking for changes may take a thousandth of a second whenever it likes, and otherwise a hundredth of the time.
_QUICK_LOOK_SECONDS = 0.001
_SHARE_OF_TIME = 0.01


class Persistent(NoRollback):
    """A field that has not been set is None."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return vars(self)[name] if self._hasattr(name) else "1" if name == "_file_page" else None

    def __reduce__(self) -> str:
        return "persistent"

    def _hasattr(self, name: str) -> bool:
        # Its class may have been defined since the last try.
        if f"field:{name}" in _ledger().unread and name not in vars(self):
            _ledger().adopt(f"field:{name}")
        return name in vars(self)

    def _clear(self, progress: bool = False) -> None:
        for name in [name for name in vars(self) if not name.startswith("_")]:
            del vars(self)[name]
        if progress:
            seen.forget()
        if stores.after_init:
            state.run_defaults()

    _preferences = property(lambda self: preferences)
    _seen_ever = property(lambda self: dict.fromkeys(seen.progress()["labels"], True))
    _seen_images = property(lambda self: {tuple(name.split()): True for name in seen.progress()["images"]})
    _seen_audio = property(lambda self: dict.fromkeys(seen.progress()["audio"], True))


persistent = Persistent()
_mergers: dict[str, Any] = {}


class _Fields(Section):
    def merge(self, name: str, base: Any, theirs: Any, ours: Any) -> Any:
        if name in _mergers and ABSENT not in (theirs, ours):
            return _mergers[name](theirs, ours, ours)
        return super().merge(name, base, theirs, ours)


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
        elif name != "fullscreen" or stores.after_init:
            setattr(preferences, name, value)


class _Progress(Section):
    """Sets of strings, which may be large, so they are kept as lines of text."""

    def values(self) -> dict[str, Any]:
        return seen.progress()

    def encode(self, name: str, value: Any) -> bytes:
        return "\n".join(value).encode(errors="replace")

    def decode(self, data: bytes) -> Any:
        return set(data.decode().split("\n")) - {""}


class _Keeper:
    ledger: Ledger | None = None
    others: list[MultiPersistent] = []
    next_look = 0.0
    next_progress = 0.0


def _ledger() -> Ledger:
    """Reads the file at first use."""
    if _Keeper.ledger is None:
        sections = {"field": _Fields(vars(persistent)), "preference": _Settings({}), "seen": _Progress(seen.progress())}
        _Keeper.ledger = Ledger(os.path.join(disk.game_data(), "persistent"), sections)
        _Keeper.ledger.load()
    return _Keeper.ledger


def after_early() -> None:
    disk.Disk.chosen = config.savedir and os.path.join(config.basedir, config.savedir)
    config.savedir = disk.game_data()
    _ledger()


def after_init() -> None:
    """The player's own settings win over those that init code has made."""
    ledger = _ledger()
    for key in ledger.stored_keys():
        if key.startswith("preference:") or (key in ledger.unread and key.partition(":")[2] not in vars(persistent)):
            ledger.adopt(key)
    # Only what the player changes is kept, so that an update may change the rest.
    ledger.take_as_kept("preference")
    for key, reason in ledger.unread.items():
        _emaki.warn(f"the persistent {key.replace(':', ' ')} cannot be read, and is left in the file: {reason}")
    if config.persistent_callback is not None:
        config.persistent_callback(persistent)
    disk.remove_abandoned_parts()
    _Keeper.next_progress = time.monotonic() + _SECONDS_BETWEEN_PROGRESS


def keep(in_background: bool = False) -> None:
    _Keeper.next_progress = time.monotonic() + _SECONDS_BETWEEN_PROGRESS
    if config.save_persistent and stores.after_init:
        _ledger().keep(in_background)


def keep_soon() -> None:
    began = time.monotonic()
    if began < _Keeper.next_look or not config.save_persistent or disk.is_busy():
        return
    changed = began >= _Keeper.next_progress or _ledger().has_changes("field", "preference")
    spent = time.monotonic() - began
    _Keeper.next_look = began + spent / _SHARE_OF_TIME if spent > _QUICK_LOOK_SECONDS else 0.0
    if changed:
        keep(in_background=True)


def keep_at_exit() -> None:
    keep()
    for other in _Keeper.others:
        other.save()
    disk.settle()
    if failure := take_failure():
        _emaki.warn(failure)


def take_failure() -> str | None:
    failure, _ledger().failure = _ledger().failure, None
    return failure


def save_persistent() -> None:
    keep()


def register_persistent(field: str, func: Any) -> None:
    _mergers[field] = func


class MultiPersistent(NoRollback):
    """Fields that every game with the same `key` shares."""

    __slots__ = ("_ledger",)

    def __init__(self, key: str, save_on_quit: bool = False) -> None:
        path = os.path.join(disk.user_data(), "shared", disk.file_name(key))
        self._ledger = Ledger(path, {"field": Section(vars(self))})
        self._ledger.load()
        if save_on_quit:
            _Keeper.others.append(self)

    def __getattr__(self, name: str) -> None:
        if name.startswith("__"):
            raise AttributeError(name)

    def save(self) -> None:
        self._ledger.keep()
        if self._ledger.failure:
            _emaki.warn(self._ledger.failure)
