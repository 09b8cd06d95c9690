"""The files that actors read from."""

from __future__ import annotations

import io
from typing import Any

import _emaki
from emaki.core.errors import GameError
from emaki.tools.sheets import csv_table, libraries, screenplay
from emaki.tools.sheets.output import extension_of, write_whole
from emaki.tools.sheets.rows import DialogueLine

_MOST_ROWS = 1 << 20
_COLUMN_WIDTHS = dict(id=26, speaker=10, name=16, text=70, file=22, line=7, label=16, voice=34, recorded=11)


def _is_by(line: DialogueLine, character: str) -> bool:
    return character == line.speaker or character.casefold() == line.name.casefold()


def unknown_character(given: list[Any], characters: list[str]) -> str:
    lines = {line.speaker: line for line in map(DialogueLine._make, given)}.values()
    for character in characters:
        if not any(_is_by(line, character) for line in lines):
            known = sorted({name for line in lines for name in (line.speaker, line.name) if name})
            return f"no character '{character}' has a line.{_emaki.suggestion(character, known)}"
    return ""


def _cells(line: DialogueLine) -> list[str | int]:
    return [*line[:-1], "yes" if line.recorded else "no"]


def _does_not_fit(line: DialogueLine) -> Exception:
    return GameError.at(line.file, line.line, f"this line does not fit in an .xlsx file, which has at most "
                                              f"{_MOST_ROWS:,} rows and 32,767 characters in a cell: write a .csv")


def _xlsx_bytes(lines: list[DialogueLine]) -> bytes:
    if len(lines) >= _MOST_ROWS:
        raise _does_not_fit(lines[_MOST_ROWS - 1])
    data = io.BytesIO()
    with libraries.load("xlsxwriter").Workbook(data, dict(in_memory=True)) as book:
        sheet = book.add_worksheet("Dialogue")
        # The format "@" keeps a cell text when it is edited.
        text = book.add_format(dict(num_format="@", text_wrap=True, valign="top"))
        number = book.add_format(dict(valign="top"))
        sheet.write_row(0, 0, DialogueLine._fields, book.add_format(dict(bold=True)))
        for column, name in enumerate(DialogueLine._fields):
            sheet.set_column(column, column, _COLUMN_WIDTHS[name])
        for row, line in enumerate(lines, 1):
            for column, cell in enumerate(_cells(line)):
                if isinstance(cell, int):
                    sheet.write_number(row, column, cell, number)
                # The library takes such a string for rich text that it has made itself, and would not escape it.
                elif cell.startswith("<r>") and cell.endswith("</r>"):
                    sheet.write_rich_string(row, column, cell[0], cell[1], cell[2:], text)
                elif sheet.write_string(row, column, cell, text):
                    raise _does_not_fit(line)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(lines), len(DialogueLine._fields) - 1)
    return data.getvalue()


def write_dialogue(path: str, given: list[Any], characters: list[str], unvoiced: bool, language: str) -> int:
    lines = [DialogueLine(*line) for line in given]
    wanted = [(not characters or any(_is_by(line, character) for character in characters))
              and not (unvoiced and line.recorded) for line in lines]
    chosen = [line for line, is_wanted in zip(lines, wanted) if is_wanted]
    if extension_of(path) == ".html":
        about = [", ".join(characters), language, "not yet recorded" * unvoiced]
        write_whole(path, screenplay.page(lines, wanted, [part for part in about if part]).encode())
    elif extension_of(path) == ".xlsx":
        write_whole(path, _xlsx_bytes(chosen))
    else:
        write_whole(path, csv_table.csv_bytes(DialogueLine._fields, map(_cells, chosen)))
    return len(chosen)
