"""The numbers and warpers that are written out in a `transform` statement, and putting others in their places."""

from __future__ import annotations

import os
import re
import stat

import _emaki
from emaki.core.state import definitions
from emaki.persistence import disk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

# The file is read as Latin-1, so that it is written back byte for byte whatever it holds.
_BYTES = "latin-1"
_NUMBER = r"-?(?:\d+\.\d*|\.\d+|\d+)"
# A number that is part of a longer expression is left alone.
_ENDS = r"(?=\s*(?::|$)|\s+(?!if\b|and\b|or\b)[A-Za-z_])"
_TIMED = re.compile(rf"^\s*(?:(\w+)\s+)?({_NUMBER}){_ENDS}")
_PROPERTY = re.compile(rf"(?<![\w.])(\w+)(?:\s+({_NUMBER})|\s*\(\s*({_NUMBER})\s*,\s*({_NUMBER})\s*\)){_ENDS}")
_NOT_CODE = re.compile(r"\"(?:\\.|[^\"\\])*\"|'(?:\\.|[^'\\])*'|#.*")


class Field:
    """`name` is a property's, or "seconds" or "warper"."""

    def __init__(self, name: str, found: re.Match[str], group: int) -> None:
        self.name, self.span = name, found.span(group)
        text = found[group]
        self.first: Any = text if name == "warper" else float(text) if "." in text else int(text)
        self.value = self.first


def _fields(line: str) -> Iterator[Field]:
    code = _NOT_CODE.sub(lambda found: (" " if found[0][0] == "#" else "?") * len(found[0]), line).rstrip()
    if timed := _TIMED.match(code):
        is_warper = timed[1] != "pause" and (timed[1] in _emaki.warper_names() or timed[1] in definitions.warpers)
        if is_warper:
            yield Field("warper", timed, 1)
        if is_warper or timed[1] in (None, "pause", "time"):
            yield Field("seconds", timed, 2)
    for found in _PROPERTY.finditer(code):
        if _emaki.is_transform_property(found[1]):
            pair = [axis + found[1].removeprefix("xy") for axis in "xy"]
            names = pair if _emaki.is_transform_property(pair[0]) else [f"{found[1]} {axis}" for axis in "xy"]
            yield from [Field(found[1], found, 2)] if found[2] else map(Field, names, [found] * 2, (3, 4))


class Line:
    def __init__(self, number: int, text: str, in_block: bool) -> None:
        self.number, self.text = number, text
        self.fields = list(_fields(text)) if in_block else []

    def with_fields(self, text_of: Callable[[Field], str | None]) -> str:
        """A field for which `text_of` gives None stays as it is written."""
        text = self.text
        for field in reversed(self.fields):
            if (new := text_of(field)) is not None:
                text = text[:field.span[0]] + new + text[field.span[1]:]
        return text

    def edited(self) -> str:
        return self.with_fields(lambda field: None if field.value == field.first else str(field.value))


def as_text(raw: str) -> str:
    return raw.encode(_BYTES).decode("utf-8-sig", "replace")


def _read(path: str) -> list[str]:
    with open(path, "rb") as file:
        return [line.decode(_BYTES) for line in file.read().splitlines(keepends=True)]


def _indent(line: str) -> int:
    text = as_text(line)
    return len(text) - len(text.lstrip())


def read_statement(path: str, first: int) -> list[Line]:
    """Raises ValueError if it no longer starts on that line."""
    rest = _read(path)[first - 1:]
    if not rest or not as_text(rest[0]).lstrip().startswith("transform"):
        raise ValueError("the file has changed")
    lines, in_block = [], False
    for number, text in enumerate(rest, first):
        code = _NOT_CODE.sub("", text).strip()
        if in_block and code and _indent(text) <= _indent(rest[0]):
            break
        lines.append(Line(number, text, in_block))
        in_block = in_block or code.endswith(":")
    return lines


def write(path: str, lines: list[Line]) -> None:
    """Raises ValueError if one that is to change is no longer as it was read."""
    present = _read(path)
    for line in (line for line in lines if line.edited() != line.text):
        if present[line.number - 1:line.number] != [line.text]:
            raise ValueError("the file has changed")
        present[line.number - 1] = line.edited()
    path, mode = os.path.realpath(path), stat.S_IMODE(os.stat(path).st_mode)
    disk.write(path, "".join(present).encode(_BYTES))
    os.chmod(path, mode)
