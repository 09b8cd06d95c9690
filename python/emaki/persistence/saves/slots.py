"""The save slots, as files."""

from __future__ import annotations

import os
import time

import _emaki
from emaki import platform
from emaki.core.config import config
from emaki.graphics import im
from emaki.persistence import disk
from emaki.persistence.saves import background
from emaki.persistence.state import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_SUFFIX = ".save"
# A folder's time is coarse, so one that changed less than this long ago may change again unnoticed.
_SETTLING_NANOSECONDS = 50_000_000


class _Summary:
    """What the save and load screens show of a slot."""

    def __init__(self, slot: str, stamp: tuple[int, ...]) -> None:
        from emaki.persistence.saves.save_file import SaveFile, Unreadable
        self.stamp = stamp
        self.metadata: dict[str, Any] | None = None
        self.problem: str | None = None
        self._slot = slot
        self._thumbnail = b""
        self._key: str | None = None
        try:
            file = SaveFile(path_of(slot))
            self.metadata, self._thumbnail = file.metadata, file.thumbnail
        except Unreadable as error:
            self.problem = str(error)

    def picture(self) -> str | None:
        if self._thumbnail:
            path = os.path.join(disk.game_cache(), "thumbnails", disk.file_name(self._slot) + ".png")
            try:
                disk.write(path, self._thumbnail, durable=False)
                self._key = im.Image(f"{path}?{self.stamp[0]}")
            except OSError as error:
                _emaki.warn(f"cannot show a save's picture: {error}", code="bad_file", severity="error")
            self._thumbnail = b""
        return self._key


def path_of(slot: Any) -> str:
    return os.path.join(disk.game_data(), disk.file_name(str(slot)) + _SUFFIX)


def _await(is_wanted: Callable[[str], Any]) -> None:
    """A screen does not wait for an automatic save: it runs again when that has been written."""
    if any(map(is_wanted, background.busy_slots())) and _emaki.current_screen() is None:
        background.settle()


def _matcher(regexp: str | None) -> Callable[[str], Any]:
    return lambda slot: regexp is None or __import__("re").match(regexp, slot)


def _stamp(slot: Any) -> tuple[int, ...] | None:
    _await(str(slot).__eq__)
    try:
        status = os.stat(path_of(slot))
    except OSError:
        return None
    # Some file systems keep times only to two seconds.
    return (status.st_mtime_ns, status.st_size, status.st_ino) if config.save else None


def _summary(slot: Any) -> _Summary | None:
    stamp, slot = _stamp(slot), str(slot)
    if stamp is None:
        return None
    if slot not in storage.saves.summaries or storage.saves.summaries[slot].stamp != stamp:
        storage.saves.summaries[slot] = _Summary(slot, stamp)
    summary: _Summary = storage.saves.summaries[slot]
    return summary


def is_used(slot: Any) -> bool:
    return _stamp(slot) is not None


def problem_with(slot: Any) -> str | None:
    """Why a slot that is used cannot be loaded."""
    summary = _summary(slot)
    return summary.problem if summary else None


def can_load(filename: Any, test: bool = False) -> bool:
    return slot_json(filename) is not None


def slot_json(slotname: Any) -> dict[str, Any] | None:
    summary = _summary(slotname)
    return summary.metadata if summary else None


def slot_mtime(slotname: Any) -> float | None:
    stamp = _stamp(slotname)
    return None if stamp is None else stamp[0] / 1e9


def slot_screenshot(slotname: Any) -> str | None:
    summary = _summary(slotname)
    return summary.picture() if summary else None


def list_slots(regexp: str | None = None) -> list[str]:
    _await(_matcher(regexp))
    try:
        names = [name.removesuffix(_SUFFIX) for name in os.listdir(disk.game_data()) if name.endswith(_SUFFIX)]
    except OSError:
        return []
    if any("%" in name for name in names):
        from urllib.parse import unquote
        names = [unquote(name) for name in names]
    return sorted(filter(_matcher(regexp), names)) if config.save else []


def _by_age(slots: list[str]) -> list[str]:
    """Of two with one time, as on a file system with a coarse clock, each save tells its own."""
    def own_time(slot: str) -> float:
        noted = (slot_json(slot) or {}).get("_ctime")
        return noted if isinstance(noted, float) else 0.0

    times = {slot: (_stamp(slot) or (0,))[0] for slot in slots}
    has_ties = len(set(times.values())) < len(times)
    return sorted(slots, key=lambda slot: (times[slot], own_time(slot) if has_ties else 0.0), reverse=True)


def forget(slots: list[Any]) -> None:
    """For those that this run has changed, which a coarse clock may hide."""
    storage.saves.folder_time = None
    for slot in slots:
        storage.saves.summaries.pop(str(slot), None)


def newest_first(regexp: str | None) -> list[str]:
    _await(_matcher(regexp))
    try:
        changed = os.stat(disk.game_data()).st_mtime_ns
    except OSError:
        return []
    if changed != storage.saves.folder_time:
        storage.saves.orders = {}
        storage.saves.folder_time = changed if abs(time.time_ns() - changed) > _SETTLING_NANOSECONDS else None
    if regexp not in storage.saves.orders:
        storage.saves.orders[regexp] = _by_age(list_slots(regexp))
    return storage.saves.orders[regexp] if config.save else []


def newest_slot(regexp: str | None = None) -> str | None:
    return next(filter(can_load, newest_first(regexp)), None)


def list_saved_games(regexp: str = ".", fast: bool = False) -> list[Any]:
    if fast:
        return list_slots(regexp)
    return [(slot, metadata.get("_save_name", ""), slot_screenshot(slot), slot_mtime(slot))
            for slot in list_slots(regexp) if (metadata := slot_json(slot)) is not None]


def copy_save(old: Any, new: Any) -> None:
    background.settle()
    forget([new])
    if is_used(old):
        with open(path_of(old), "rb") as file:
            disk.write(path_of(new), file.read())


def rename_save(old: Any, new: Any) -> None:
    background.settle()
    forget([old, new])
    if is_used(old):
        platform.replace_file(path_of(old), path_of(new))


def unlink_save(filename: Any) -> None:
    background.settle()
    forget([filename])
    if is_used(filename):
        os.unlink(path_of(filename))


def shift(paths: list[str]) -> None:
    """Frees the first of a row of slots by moving each on, as far as the first gap. With no gap, the last is lost."""
    gap = next((number for number, path in enumerate(paths) if not os.path.exists(path)), len(paths) - 1)
    for number in range(gap, 0, -1):
        platform.replace_file(paths[number - 1], paths[number])
