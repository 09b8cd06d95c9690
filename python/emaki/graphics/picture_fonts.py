"""Fonts whose letters are cut from pictures."""

from __future__ import annotations

import _emaki
from emaki.core.errors import GameError
from emaki.core.files import open_file
from emaki.graphics import im

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # A code point, its picture or "", that picture's corner from the pen, and the advance.
    Letter = tuple[int, str, int, int, float]

_PRINTABLE = "".join(map(chr, range(ord("!"), ord("~") + 1)))
_SFONT_GAP = b"\xff\x00\xff\xff"


def _read(name: str) -> bytes:
    with open_file(name, encoding=False) as file:
        return bytes(file.read())


def _cut(picture: str, x: int, y: int, width: int, height: int) -> str:
    return im.crop(picture, (x, y, width, height)) if width > 0 and height > 0 else ""


def _spaces(width: float) -> list[Letter]:
    return [(ord(space), "", 0, 0, width) for space in " \xa0"]


def _kerns(pairs: Any, default: float) -> dict[tuple[int, int], float]:
    """Each advance has the default in it already."""
    return {(ord(pair[0]), ord(pair[1])): amount - default for pair, amount in (pairs or {}).items()}


def register_bmfont(name: str, size: float, bold: bool = False, italics: bool = False, underline: bool = False,
                    filename: str = "") -> None:
    """`filename` is in BMFont's text format."""
    import posixpath
    import re
    pages: dict[str, str] = {}
    letters: list[Letter] = []
    kerns = {}
    base = height = 0
    for number, line in enumerate(_read(filename).decode("utf-8-sig", "replace").splitlines(), 1):
        kind = line.partition(" ")[0]
        field = {key: value.strip('"') for key, value in re.findall(r'(\w+)=("[^"]*"|\S*)', line)}
        try:
            if kind == "common":
                base, height = int(field["base"]), int(field["lineHeight"])
            elif kind == "page":
                beside = posixpath.join(posixpath.dirname(filename), field["file"])
                pages[field["id"]] = beside if _emaki.find_file(beside, "images") else field["file"]
            elif kind == "char" and int(field["id"]) > 0:
                picture = _cut(pages[field["page"]], *(int(field[key]) for key in ("x", "y", "width", "height")))
                letters.append((int(field["id"]), picture, int(field["xoffset"]), int(field["yoffset"]) - base,
                                int(field["xadvance"])))
            elif kind == "kerning":
                kerns[int(field["first"]), int(field["second"])] = float(field["amount"])
        except (KeyError, ValueError) as error:
            raise GameError.at(filename, number, f"this {kind!r} has a missing or bad value: {error}") from None
    if not height:
        raise GameError(f"{filename} is not in BMFont's text format")
    _emaki.add_picture_font(name, size, bold, italics, base, height, letters, kerns)


def register_sfont(name: str, size: float, bold: bool = False, italics: bool = False, underline: bool = False,
                   filename: str = "", spacewidth: float = 10, baseline: int | None = None, default_kern: float = 0,
                   kerns: Any = None, charset: str = _PRINTABLE) -> None:
    """The letters stand in a row. The top line of pixels is magenta over the gaps between them."""
    import re
    width, height = _emaki.image_size(filename)
    top = _emaki.picture_bytes(_cut(filename, 0, 0, width, 1))
    marks = "".join(" " if top[4 * x:4 * x + 4] == _SFONT_GAP else "x" for x in range(width))
    height -= 1
    base = height if baseline is None else baseline + height if baseline < 0 else baseline
    letters = [(ord(letter), _cut(filename, run.start(), 1, len(run[0]), height), 0, -base, len(run[0]) + default_kern)
               for letter, run in zip(charset, re.finditer("x+", marks))]
    _emaki.add_picture_font(name, size, bold, italics, base, height, _spaces(spacewidth + default_kern) + letters,
                            _kerns(kerns, default_kern))


def register_mudgefont(name: str, size: float, bold: bool = False, italics: bool = False, underline: bool = False,
                       filename: str = "", xml: str = "", spacewidth: float = 10, default_kern: float = 0,
                       kerns: Any = None) -> None:
    """`xml` gives each letter's box in the picture."""
    from xml.etree import ElementTree
    try:
        boxes = {int(char.attrib["id"]): [int(char.attrib[key]) for key in ("x", "y", "width", "height")]
                 for char in ElementTree.fromstring(_read(xml)).iter("char")}
    except (ElementTree.ParseError, KeyError, ValueError) as error:
        raise GameError(f"{xml} is not a MudgeFont's description: {error}") from None
    height = max((box[3] for box in boxes.values()), default=0)
    letters = [(code, _cut(filename, *box), 0, -height, box[2] + default_kern)
               for code, box in boxes.items() if code > 0]
    _emaki.add_picture_font(name, size, bold, italics, height, height, _spaces(spacewidth + default_kern) + letters,
                            _kerns(kerns, default_kern))
