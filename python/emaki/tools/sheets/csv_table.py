"""CSV that a spreadsheet opens as text, and that is read back however the spreadsheet saves it."""

from __future__ import annotations

import codecs
import csv
import io
import itertools
import re
from typing import Iterable, Iterator, Sequence

from emaki.tools.sheets.rows import Problem, Unreadable

_FORMULA_STARTS = tuple("=+-@#'＝＋－＠−")
_BOOLEANS = frozenset("""true false vrai faux wahr falsch verdadero verdadeiro vero falso waar onwaar prawda fałsz
    истина ложь""".split())
# The letters that a number, a sum of money, a time or a date may have.
_IN_A_NUMBER = re.compile(r"""[aeptrz] | [ap]m | kr | zł | de | [年月日時分秒时년월일]
    | (?:jan|ene|gen|f[eé][bv]|m[aä][rzyig]|a[pvb]r|ju[nli]|giu|lug|a[uo][gû]|ago|se[pt]|o[ckut]t|nov|d[eéi][cz]
         |mon|tue|wed|thu|fri|sat|sun)\w{0,7}""", re.VERBOSE)
# What a spreadsheet saves for a formula that fails, in any of its languages: #NAME?, #¿NOMBRE?, #DIV/0!, Err:509.
_FORMULA_ERROR = re.compile(r"#[¿¡]?[A-ZÀ-ÞА-Я]{3,}(?:/0)?[?!]|#N/A|(?:Err|Fehler) ?:5\d\d")
_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 20


def _needs_guard(text: str) -> bool:
    """Whether a spreadsheet might take it for something other than text, or drop its start."""
    if (text.startswith(_FORMULA_STARTS) or text[:1].isspace() or text.strip().casefold() in _BOOLEANS
            or _FORMULA_ERROR.fullmatch(text)):
        return True
    if text.endswith("'") or "_" in text:
        return False  # Neither '1, 2, 3!' nor the identifier marry_4509e340 is a number or a date.
    return bool(re.search(r"\d", text)) and all(map(_IN_A_NUMBER.fullmatch, re.findall(r"[^\W\d]+", text.casefold())))


def _guarded(cell: str | int) -> str | int:
    return "'" + cell if isinstance(cell, str) and _needs_guard(cell) else cell


def _unguarded(cell: str) -> str:
    """The apostrophe of "'Tis" is a translator's own."""
    return cell[1:] if cell.startswith("'") and _needs_guard(cell[1:]) else cell


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[str | int]]) -> bytes:
    """With a BOM, by which Excel knows UTF-8. All text is quoted, or a spreadsheet might split it at semicolons."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([header, *(map(_guarded, row) for row in rows)])
    return text.getvalue().encode("utf-8-sig")


def _decoded(data: bytes) -> str:
    """Excel saves tab-separated text as UTF-16."""
    try:
        return data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise Unreadable(data.count(b"\n", 0, error.start) + 1,
                         "this is not UTF-8: save the sheet as 'CSV UTF-8'") from None


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().casefold() for cell in cells]


def _find_header(text: str, needed: Sequence[str]) -> tuple[str, int, list[str]]:
    """The delimiter, the header's row and its names."""
    for delimiter in _DELIMITERS:
        records = csv.reader(io.StringIO(text, None), delimiter=delimiter, skipinitialspace=True)
        for number, cells in enumerate(itertools.islice(records, _MOST_TITLE_ROWS + 1), 1):
            if set(needed) <= set(_names(cells)):
                return delimiter, number, _names(cells)
    raise Unreadable(1, f"no row at the top names the columns {' and '.join(map(repr, needed))}")


def read_table(data: bytes, needed: Sequence[str], known: Sequence[str],
               problems: list[Problem]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's number, as a spreadsheet shows it, and its cells by their columns' names."""
    text = _decoded(data)
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    delimiter, header_row, header = _find_header(text, needed)
    if twice := [name for name in known if header.count(name) > 1]:
        raise Unreadable(header_row, f"two columns are named '{twice[0]}'")
    is_padded = f"{delimiter} " in next(itertools.islice(io.StringIO(text, None), header_row - 1, None))
    records = csv.reader(io.StringIO(text, None), delimiter=delimiter, strict=True, skipinitialspace=is_padded)
    number = 0
    try:
        for number, cells in enumerate(records, 1):
            if number <= header_row or _names(cells) == header:
                continue
            if any(cell.strip() for cell in cells[len(header):]):
                problems.append((number, f"this row has more cells than the header: a text with {delimiter!r} in it "
                                         "needs quotes"))
            elif errors := [cell for name, cell in zip(header, cells)
                            if name in needed and _FORMULA_ERROR.fullmatch(cell)]:
                problems.append((number, f"the spreadsheet took a text for a formula, and saved {errors[0]}: type it "
                                         "again, after an apostrophe"))
            else:
                yield number, dict(itertools.zip_longest(header, map(_unguarded, cells), fillvalue=""))
    except csv.Error as error:
        raise Unreadable(number + 1, f"the quotes of this row do not match ({error})") from None
