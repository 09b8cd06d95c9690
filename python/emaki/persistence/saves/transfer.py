"""Moving a player's saves between a browser and a desktop, as a zip of the files of the save folder."""

from __future__ import annotations

import itertools
import os
import pathlib
import tempfile
import time
import zipfile
from typing import Iterator, NamedTuple
from urllib.parse import unquote

from emaki.persistence import disk
from emaki.persistence.saves import background, slots
from emaki.persistence.saves.save_file import SaveFile, Unreadable
from emaki.persistence.shared import persistent
from emaki.persistence.shared.shared_file import SharedFile, TooNew

MOST_BYTES = 512 << 20
_MOST_FILES = 10_000
_SLOTS_ON_A_PAGE = 6
_PERSISTENT = "persistent"


class Outcome(NamedTuple):
    added: int
    moved: int  # Of those, the ones whose own slots were taken.
    has_progress: bool
    refused: list[str]


def is_transferable(name: str) -> bool:
    return name.endswith((".save", ".zip")) or os.path.basename(name) == _PERSISTENT


def export(path: str) -> None:
    background.settle()
    persistent.keep()
    files = [*map(slots.path_of, slots.list_slots()), os.path.join(disk.game_data(), _PERSISTENT)]
    with zipfile.ZipFile(path, "w", strict_timestamps=False) as archive:
        for file in filter(os.path.exists, files):
            archive.write(file, os.path.basename(file))


def _members(path: str) -> Iterator[tuple[str, bytes]]:
    """Raises an exception for a file that is damaged or too large."""
    if os.path.getsize(path) > MOST_BYTES:
        raise ValueError(path)
    if not path.endswith(".zip"):
        yield os.path.basename(path), pathlib.Path(path).read_bytes()
        return
    with zipfile.ZipFile(path) as archive:
        members = [each for each in archive.infolist()
                   if is_transferable(each.filename) and not each.filename.endswith(".zip")]
        # Other methods unpack without a bound.
        is_plain = all(each.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members)
        if not (is_plain and 0 < len(members) <= _MOST_FILES and sum(each.file_size for each in members) <= MOST_BYTES):
            raise ValueError(path)
        for member in members:
            with archive.open(member) as file:
                yield os.path.basename(member.filename), file.read(member.file_size)


def _free_slot() -> str:
    names = (f"{page}-{slot + 1}" for page in itertools.count(1) for slot in range(_SLOTS_ON_A_PAGE))
    return next(name for name in names if not os.path.exists(slots.path_of(name)))


def take_in(paths: list[str]) -> Outcome:
    """Replaces no save. It only reads their frames: the game in each is read, with its guard, when it is loaded.
    Raises OSError if one cannot be stored."""
    background.settle()
    known = {pathlib.Path(slots.path_of(slot)).read_bytes() for slot in slots.list_slots()}
    saves: list[tuple[str, bytes, float]] = []
    has_progress, refused = False, []
    with tempfile.TemporaryDirectory() as folder:
        scratch = pathlib.Path(folder, "file")
        for path in paths:
            try:
                members = list(_members(path))
            except Exception:
                refused.append(os.path.basename(path))
                continue
            for name, data in members:
                scratch.write_bytes(data)
                try:
                    if name != _PERSISTENT:
                        made = SaveFile(str(scratch)).metadata.get("_ctime")
                        saves.append((unquote(name.removesuffix(".save")), data, made if type(made) is float else 0))
                    elif (entries := SharedFile(str(scratch)).read()) is None or persistent.take_in(entries):
                        refused.append(name)
                    else:
                        has_progress = True
                except (Unreadable, TooNew):
                    refused.append(name)
    added = moved = 0
    # Those with a place go first, so that the rest do not take it.
    for slot, data, made in sorted(saves, key=lambda save: slots.is_used(save[0])):
        if data not in known:
            known.add(data)
            place = _free_slot() if slots.is_used(slot) else slot
            disk.write(slots.path_of(place), data, seconds=made if 0 < made < time.time() else None)
            slots.forget([place])
            added, moved = added + 1, moved + (place != slot)
    return Outcome(added, moved, has_progress, refused)
