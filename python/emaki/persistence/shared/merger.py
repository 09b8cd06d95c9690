"""Keeps values in step with a file that other running games write too."""

from __future__ import annotations

import _emaki
from emaki.persistence import disk
from emaki.persistence.graphs import graph
from emaki.persistence.shared import merging, values
from emaki.persistence.shared.merging import ABSENT
from emaki.persistence.shared.shared_file import SharedFile, TooNew
from emaki.runtime.rollback.records import Unkeepable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_ATOMS = (type(None), bool, int, float, str)
# Before the key of an entry that could not be read when the game gave its field another value.
_SET_ASIDE = "earlier "


class Section:
    """Named values that are kept. They are encoded one by one, so that one that cannot be read harms no other."""

    def __init__(self, named: dict[str, Any]) -> None:
        self._values = named
        self._atoms: dict[str, tuple[Any, bytes]] = {}

    def values(self) -> dict[str, Any]:
        return self._values

    def put(self, name: str, value: Any) -> None:
        old = self._values.pop(name, None)
        if type(old) is type(value) and type(old) in (list, dict, set):
            merging.refill(old, value)
            value = old
        if value is not ABSENT:
            self._values[name] = value

    def encode(self, name: str, value: Any) -> bytes | None:
        if name in self._atoms and self._atoms[name][0] is value:
            return self._atoms[name][1]
        try:
            data, reasons = values.encode(value)
        except Unkeepable as failure:
            _emaki.warn(f"the persistent field '{name}' cannot be kept: {failure}")
            return None
        if reasons:
            _emaki.warn(f"part of the persistent field '{name}' cannot be kept: {reasons[0]}")
        if type(value) in _ATOMS:
            self._atoms[name] = value, data
        return data

    def decode(self, data: bytes) -> Any:
        return values.decode(data)

    def merge(self, name: str, base: Any, theirs: Any, ours: Any) -> Any:
        return merging.merge(base, theirs, ours, values.identify, set())

    def unite(self, name: str, theirs: Any, ours: Any) -> Any:
        return merging.unite(theirs, ours, values.identify, set())


class PersistentMerger:
    """An entry's key is its section's name, a colon and its own name."""

    def __init__(self, path: str, sections: dict[str, Section]) -> None:
        self._file = SharedFile(path)
        self._sections = sections
        self._stored: dict[str, bytes] = {}  # As the file had them when it was last read or written.
        self._ours: dict[str, bytes] = {}  # Our values at that time. Equal values need not be encoded alike.
        self._unwritten: set[str] = set()
        self._replacing_unread: set[str] = set()
        self._writes = True
        self.unread: dict[str, str] = {}  # Entries that could not be decoded, with the reason. They stay in the file.
        self._failure: str | None = None

    def load(self) -> None:
        try:
            self._stored = self._file.read() or {}
        except (TooNew, OSError) as error:
            self._writes = False
            reason = "it is from a newer version" if isinstance(error, TooNew) else error.strerror
            _emaki.warn(f"persistent data is neither read nor written: {reason}")
            self._failure = f"Settings and progress cannot be read, and will not be saved: {reason}."
        if self._file.is_damaged:
            _emaki.warn("the persistent data is damaged" + ", so the copy before it is used" * bool(self._stored))
        for key in self._stored:
            self.adopt(key)

    def move_to(self, path: str) -> None:
        """For a file that has been copied there."""
        self._file.path = path

    def unload(self) -> None:
        """Takes back the values that came from the file, and are still as they came."""
        for key in self._ours.keys() - self._changes(self._sections).keys():
            section, name = self._parts(key)
            if section is not None:
                section.put(name, ABSENT)

    def stored_keys(self) -> list[str]:
        return list(self._stored)

    def _parts(self, key: str) -> tuple[Section | None, str]:
        section, _, name = key.partition(":")
        return self._sections.get(section), name

    def adopt(self, key: str, base: bytes | None = None, merges: bool = False) -> None:
        """Takes the stored value."""
        section, name = self._parts(key)
        if section is None:
            return
        try:
            value = section.decode(self._stored[key]) if key in self._stored else ABSENT
            if merges:
                before = ABSENT if base is None else section.decode(base)
                value = section.merge(name, before, value, section.values().get(name, ABSENT))
        except Exception as error:
            self.unread[key] = str(error)
            return
        self.unread.pop(key, None)
        section.put(name, value)
        self._ours.pop(key, None)
        if name in section.values() and (data := section.encode(name, section.values()[name])) is not None:
            self._ours[key] = data
            if graph.is_format_1(self._stored.get(key, b"")):
                self._unwritten.add(key)

    def take_in(self, entries: dict[str, bytes]) -> int:
        """Merges another computer's entries with ours. Returns how many could not be read."""
        unread = 0
        for key, data in entries.items():
            section, name = self._parts(key)
            try:
                if section is not None:
                    theirs, ours = section.decode(data), section.values().get(name, ABSENT)
                    section.put(name, theirs if ours is ABSENT else section.unite(name, theirs, ours))
            except Exception:
                unread += 1
        return unread

    def restore_set_aside(self) -> None:
        """Brings back each value that can be read again."""
        for key in sorted((key for key in self._stored if key.startswith(_SET_ASIDE)), key=len):
            section, name = self._parts(key.replace(_SET_ASIDE, "", key.partition(":")[0].count(_SET_ASIDE)))
            try:
                if section is not None:
                    kept = section.decode(self._stored[key])
                    section.put(name, merging.restore(kept, section.values().get(name), values.identify))
                    self._unwritten.add(key)
            except Exception:
                continue  # Its class is still away.

    def discard(self, is_wanted: Callable[[str], bool]) -> None:
        """For the game's own deletions, which go for the fields that it cannot read too."""
        for key in self._stored:
            section, _, name = key.partition(":")
            if (key in self.unread or key.startswith(_SET_ASIDE)) and section.endswith("field") and is_wanted(name):
                self.unread.pop(key, None)
                self._ours.pop(key, None)
                self._unwritten.add(key)

    def _changes(self, names: Any) -> dict[str, bytes | None]:
        changes: dict[str, bytes | None] = {key: None for key in self._ours if key.partition(":")[0] in names}
        for prefix in names:
            section = self._sections[prefix]
            for name, value in list(section.values().items()):
                key, data = f"{prefix}:{name}", section.encode(name, value)
                changes[key] = data
                if data is None or data == self._ours.get(key):
                    del changes[key]
        return changes

    def take_as_kept(self, section: str, only_unread: bool = False) -> None:
        """Only later changes to the section are written."""
        self._ours.update({key: data for key, data in self._changes([section]).items()
                           if data is not None and (key in self.unread or not only_unread)})

    def has_changes(self, *sections: str) -> bool:
        return self._writes and bool(self._changes(sections))

    def keep(self, in_background: bool = False) -> None:
        disk.settle()
        if self._file.is_locked():
            return  # Taking another copy's preference has run the game's code, which has asked for this.
        changes = self._changes(self._sections) if self._writes else {}
        if not changes and not self._unwritten:
            return
        for key, data in changes.items():
            self._ours.pop(key, None)
            self._ours.update({} if data is None else {key: data})
        self._unwritten |= changes.keys()
        try:
            self._file.lock()
            self._take_others_changes()
        except (TooNew, OSError) as error:
            return self._fail(error)
        except BaseException:
            self._file.unlock()
            raise
        entries = {key: data for key, data in self._stored.items() if key not in self._unwritten}
        entries |= {key: data for key, data in self._ours.items() if key in self._unwritten}
        self._replacing_unread = self._unwritten & self.unread.keys() & self._stored.keys()
        for key in self._replacing_unread:
            aside = _SET_ASIDE + key
            while aside in entries:
                aside = _SET_ASIDE + aside
            entries[aside] = self._stored[key]
        if in_background:
            disk.in_background(lambda: self._write(entries))
        else:
            self._write(entries)

    def _take_others_changes(self) -> None:
        found = self._file.read()
        if found is None or self._file.is_damaged:
            return
        before, self._stored = self._stored, found
        for key in before.keys() | found.keys():
            if before.get(key) != found.get(key):
                self.adopt(key, before.get(key), merges=key in self._unwritten)

    def _write(self, entries: dict[str, bytes]) -> None:
        try:
            self._file.write(entries)
        except OSError as error:
            return self._fail(error)
        finally:
            self._file.unlock()
        self._stored, self._unwritten = entries, set()
        for key in self._replacing_unread:
            self.unread.pop(key, None)

    def take_failure(self) -> str | None:
        failure, self._failure = self._failure, None
        return failure

    def _fail(self, error: Exception) -> None:
        self._file.unlock()
        self._failure = f"Settings and progress could not be saved: {getattr(error, 'strerror', 'the file is newer')}."
