"""Smaller copies of Linux's programs and libraries. An author's system need not have binutils."""

from __future__ import annotations

import struct
from typing import Iterator, NamedTuple

from emaki.core.errors import GameError

_DYNAMIC, _SYMBOLS, _NEEDED_VERSIONS, _SYMBOL_VERSIONS = 6, 11, 0x6FFFFFFE, 0x6FFFFFFF  # Kinds of section.
_NEEDED, _FIRST_VERSIONS, _VERSIONS_COUNT = 1, 0x6FFFFFFE, 0x6FFFFFFF  # Tags of the dynamic section.
_LOADED = 1
_WEAK, _ANY_VERSION = 2, 1
_SEGMENT = struct.Struct("<II6Q")
_SYMBOL = struct.Struct("<IBxH16x")


class _Section(NamedTuple):
    kind: int
    address: int
    start: int
    size: int
    names: int  # The number of the section that has its strings.


class _Segment(NamedTuple):
    kind: int
    flags: int
    start: int
    address: int
    physical_address: int
    size: int
    size_in_memory: int
    alignment: int


def _table(file: bytes, start_at: int, size_at: int) -> range:
    """Where each entry is, of one of the two tables that the file's header points to."""
    if not file.startswith(b"\x7fELF\2\1"):
        raise GameError("a player for Linux can be made only for a 64-bit, little-endian processor")
    (start,), (size, count) = struct.unpack_from("<Q", file, start_at), struct.unpack_from("<HH", file, size_at)
    return range(start, start + size * count, size)


def _segments(file: bytes) -> dict[int, _Segment]:
    return {at: _Segment(*_SEGMENT.unpack_from(file, at)) for at in _table(file, 32, 54)}


def stripped(file: bytes) -> bytes:
    """Only what the loader reads: no symbols for debuggers, and no table of sections."""
    result = bytearray(file[:max(segment.start + segment.size for segment in _segments(file).values())])
    struct.pack_into("<Q", result, 40, 0)
    struct.pack_into("<HH", result, 60, 0, 0)
    return bytes(result)


def with_segment_ending(file: bytes, start: int, data: bytes) -> bytes:
    """Stripped, with `data` for all that follows `start` in its segment, which is longer. No address changes."""
    segments = _segments(file)
    place, cut = next((at, each) for at, each in segments.items()
                      if each.kind == _LOADED and each.start <= start < each.start + each.size)
    old_end, new_end = cut.start + cut.size, start + len(data)
    padding = (old_end - new_end) % max(each.alignment for each in segments.values())
    result = bytearray(file[:start] + data + bytes(padding) + file[old_end:])
    for at, each in segments.items():
        if at == place:
            each = each._replace(size=new_end - each.start)
        elif each.start >= old_end:
            each = each._replace(start=each.start - old_end + new_end + padding)
        elif each.start >= start:
            each = _Segment(*[0] * len(each))
        _SEGMENT.pack_into(result, at, *each)
    return stripped(bytes(result))


class Linked:
    """What a program or a library takes from others, and gives them."""

    def __init__(self, file: bytes) -> None:
        self._file = file
        sections = [_Section(*struct.unpack_from("<4xI8x3QI", file, at)) for at in _table(file, 40, 58)]
        self._sections = {section.kind: section for section in sections}
        self._names = sections[self._sections[_DYNAMIC].names].start

    def _name(self, offset: int) -> str:
        return self._file[self._names + offset:self._file.index(b"\0", self._names + offset)].decode()

    def _content(self, kind: int) -> bytes:
        section = self._sections[kind]
        return self._file[section.start:section.start + section.size]

    def _versions(self) -> Iterator[tuple[int, str]]:
        """Where the record is of each library of which it asks for versions, and that library's name."""
        at, step = self._sections[_NEEDED_VERSIONS].start, -1
        while step:
            name, step = struct.unpack_from("<4xI4xI", self._file, at)
            yield at, self._name(name)
            at += step

    def needed(self) -> list[str]:
        return [self._name(value) for tag, value in struct.iter_unpack("<qQ", self._content(_DYNAMIC))
                if tag == _NEEDED]

    def exports(self) -> set[str]:
        return {self._name(name) for name, _, section in _SYMBOL.iter_unpack(self._content(_SYMBOLS)) if section}

    def without(self, libraries: list[str], their_symbols: set[str]) -> bytes:
        """It loads with those libraries absent, and must then never use their symbols."""
        result = bytearray(self._file)
        for number, (name, info, section) in enumerate(_SYMBOL.iter_unpack(self._content(_SYMBOLS))):
            if not section and self._name(name) in their_symbols:
                result[self._sections[_SYMBOLS].start + _SYMBOL.size * number + 4] = _WEAK << 4 | info & 0xF
                struct.pack_into("<H", result, self._sections[_SYMBOL_VERSIONS].start + 2 * number, _ANY_VERSION)

        kept = [at for at, name in self._versions() if name not in libraries]
        for at, following in zip(kept, [*kept[1:], kept[-1]]):
            struct.pack_into("<I", result, at + 12, following - at)
        versions, dynamic = self._sections[_NEEDED_VERSIONS], self._sections[_DYNAMIC]
        changed = {_FIRST_VERSIONS: versions.address + kept[0] - versions.start, _VERSIONS_COUNT: len(kept)}
        entries = b"".join(struct.pack("<qQ", tag, changed.get(tag, value))
                           for tag, value in struct.iter_unpack("<qQ", self._content(_DYNAMIC))
                           if tag != _NEEDED or self._name(value) not in libraries)
        result[dynamic.start:dynamic.start + dynamic.size] = entries.ljust(dynamic.size, b"\0")
        return bytes(result)
