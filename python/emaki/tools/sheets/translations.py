"""The files that translators work in."""

from __future__ import annotations

from typing import Any

from emaki.core.errors import GameError
from emaki.tools.sheets import csv_table, po_file
from emaki.tools.sheets.output import extension_of, write_whole
from emaki.tools.sheets.rows import ExportedRow, ImportedRow, Problem, Unreadable, line_number

_LARGEST_MEGABYTES = 64
_READ_COLUMNS = ("id", "speaker", "original", "translation", "status", "file", "line", "stamp")


def _unimported(path: str, rows: list[ExportedRow]) -> list[ImportedRow]:
    """The rows of an earlier export that have changed since, while the game's translation has not."""
    now = {row.id: row for row in rows}
    return [old for old in read_translation(path)[0]
            if (row := now.get(old.id)) and old.stamp in (row.stamp, "")
            and "".join(old.translation.split()) not in ("", "".join(row.translation.split()))]


def write_translation(path: str, given: list[Any], language: str) -> None:
    rows = [ExportedRow(*row) for row in given]
    if unimported := _unimported(path, rows):
        raise GameError(f"{path}:{unimported[0].number}: this translation is not in the game, and an export would "
                        "lose it: import the file, or delete it")
    is_po = extension_of(path) == ".po"
    write_whole(path, po_file.po_bytes(rows, language) if is_po else csv_table.csv_bytes(ExportedRow._fields, rows))


def _row(number: int, cells: dict[str, str]) -> ImportedRow:
    def word(column: str) -> str:
        return cells.get(column, "").strip()

    review = word("status").casefold() in ("review", "fuzzy") if "status" in cells else None
    return ImportedRow(number, word("id"), word("speaker"), cells.get("original", ""), cells["translation"], review,
                       word("file"), line_number(word("line")), word("stamp"))


def read_translation(path: str) -> tuple[list[ImportedRow], list[Problem]]:
    problems: list[Problem] = []
    try:
        with open(path, "rb") as file:
            data = file.read((_LARGEST_MEGABYTES << 20) + 1)
        if len(data) > _LARGEST_MEGABYTES << 20:
            raise Unreadable(0, f"a file to import may have at most {_LARGEST_MEGABYTES} MB")
        if extension_of(path) == ".po":
            return po_file.read_po(path, data), problems
        table = csv_table.read_table(data, ("id", "translation"), _READ_COLUMNS, problems)
        return [_row(number, cells) for number, cells in table], problems
    except Unreadable as error:
        return [], [*problems, (error.args[0], error.args[1])]
    except OSError as error:
        return [], [(0, f"cannot read it: {error.strerror}")]
