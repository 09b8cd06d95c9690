"""The rows that cross to and from C++. `SheetHooks` of src/cli/hooks.h has their fields in the same order."""

from __future__ import annotations

from typing import NamedTuple


class DialogueLine(NamedTuple):
    id: str
    speaker: str
    name: str
    text: str
    file: str
    line: int
    label: str
    voice: str
    recorded: bool


class ExportedRow(NamedTuple):
    id: str
    speaker: str
    name: str
    before: str
    original: str
    translation: str
    status: str
    earlier: str
    file: str
    line: int
    stamp: str


class ImportedRow(NamedTuple):
    number: int  # A sheet's row, or the line of a .po file.
    id: str
    speaker: str
    original: str
    translation: str
    review: bool | None  # None if the file does not say.
    file: str
    line: int
    stamp: str


Problem = tuple[int, str]


class Unreadable(Exception):
    """Its arguments are a `Problem`."""


def line_number(text: str) -> int:
    """0 for anything else, since it only helps to find a reworded line."""
    return int(text) if text.isdecimal() and len(text) < 10 else 0
