"""gettext's .po files. An entry's context is its line's id."""

from __future__ import annotations

import io
import re
from typing import Any

from emaki.core.config import config
from emaki.tools.sheets import libraries
from emaki.tools.sheets.rows import ExportedRow, ImportedRow, Unreadable, line_number

_STRING_LINE = re.compile(r'(?:msg(?:ctxt|id|str)\s+)?"(?:[^"\\]|\\.)*(?P<close>")?')


def _entry(polib: Any, row: ExportedRow) -> Any:
    notes = dict(speaker=row.speaker, name=row.name, before=row.before, stamp=row.stamp)
    comment = "\n".join(f"{key}: {' '.join(text.splitlines())}" for key, text in notes.items() if text)
    return polib.POEntry(msgctxt=row.id, msgid=row.original, msgstr=row.translation, comment=comment,
                         occurrences=[(row.file, str(row.line))], flags=["fuzzy"] * (row.status == "review"),
                         previous_msgid=row.earlier or None)


def po_bytes(rows: list[ExportedRow], language: str) -> bytes:
    polib = libraries.load("polib")
    # Its wrapping can cut an escape in two.
    catalog = polib.POFile(wrapwidth=0)
    catalog.metadata = {"Project-Id-Version": " ".join(f"{config.name or ''} {config.version or ''}".split()),
                        "Language-Team": language, "MIME-Version": "1.0",
                        "Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit"}
    catalog.extend(_entry(polib, row) for row in rows)
    return str(catalog).encode()


def _row(entry: Any) -> ImportedRow:
    notes = dict(re.findall(r"^(speaker|stamp): (.*)", entry.comment, re.MULTILINE))
    # A file's name with spaces is read as several.
    file = " ".join(name for name, _ in entry.occurrences)
    line = line_number(entry.occurrences[-1][1]) if entry.occurrences else 0
    return ImportedRow(entry.linenum, entry.msgctxt or "", notes.get("speaker", ""), entry.msgid, entry.msgstr,
                       "fuzzy" in entry.flags, file, line, notes.get("stamp", ""))


def _check_strings(polib: Any, text: str) -> None:
    """The library takes any first and last letter for quotes, and keeps an escape that it does not know."""
    for number, line in enumerate(map(str.strip, io.StringIO(text.removeprefix("\ufeff"), None)), 1):
        if not line or line.startswith("#"):
            continue
        string = _STRING_LINE.fullmatch(line)
        if not string:
            raise Unreadable(number, 'this is not valid in a .po file: write msgstr "text", with \\" for a quote in it')
        if not string["close"]:
            raise Unreadable(number, "this string has no closing quote")
        for escape in re.findall(r"\\.", line):
            if polib.unescape(escape) == escape:
                raise Unreadable(number, f"the escape {escape} is not supported: write \\\\ for a backslash")


def read_po(path: str, data: bytes) -> list[ImportedRow]:
    polib = libraries.load("polib")
    try:
        _check_strings(polib, data.decode(polib.detect_encoding(path)))
        entries = [entry for entry in polib.pofile(path) if not entry.obsolete]
    except UnicodeError:
        raise Unreadable(0, "this is not UTF-8, nor in the charset that its header names") from None
    except OSError as error:
        place = re.search(r"\(line (\d+)\)(.*)", str(error))
        raise Unreadable(int(place[1]) if place else 0, f"this is not valid in a .po file{place[2] if place else ''}")
    if not entries:
        raise Unreadable(0, "this file has no entries")
    return [_row(entry) for entry in entries]
