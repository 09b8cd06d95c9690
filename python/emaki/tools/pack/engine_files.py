"""What a packed game needs of the engine on any system: its modules and screens, and which parts of a player."""

from __future__ import annotations

import fnmatch
import functools
import importlib.util
import io
import marshal
import pathlib
import re
import struct
import zipfile
from typing import Iterable, Iterator, NamedTuple

import _emaki
from emaki.compat.libraries import NEEDS
from emaki.core.config import config
from emaki.core.files import open_file
from emaki.tools.pack import codecs
from emaki.tools.pack.containers import Contents
from emaki.tools.pack.game_files import GameFile

_MODULES = pathlib.Path(__file__).parents[3]
RESOURCES = _MODULES.parent / "resources"
_PACKAGE = "emaki/python/emaki/"

_AUTHORS_MODULES = [f"emaki/{folder}/*" for folder in """tools/checking tools/editor tools/exploring tools/pack
    tools/panels tools/sheets hooks/tools""".split()]
# A player may keep the larger parts of Python's library apart. These are the modules that lead to each.
_WAYS_TO = dict(sqlite3="sqlite3 _sqlite3 dbm shelve", ssl="""ssl _ssl hashlib _hashlib hmac http httplib urllib urllib2
    urllib3 requests asyncio ftplib imaplib nntplib poplib smtplib xmlrpc xml handlers""")
# With one of these, or with code that is not source, a game may import anything.
_IMPORTS_BY_NAME = re.compile(rb"\b(__import__|import_module|run_module|pickle\.loads?)\b")
_OTHER_CODE = (".pyc", ".pyd", ".so", ".zip", ".whl", ".egg", ".rpe")

_FONTS_OF_THE_PROGRAM = ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf")
_EMOJI_FONT = "NotoColorEmoji.ttf"
# The blocks of pictographs, the selector of the coloured form, and the older symbols that are coloured without it.
_EMOJI = re.compile(r"""[\U0001F004-\U0001FAFF\uFE0F\u231A\u231B\u23E9-\u23EC\u23F0\u23F3\u25FD\u25FE\u2614\u2615
    \u2648-\u2653\u267F\u2693\u26A1\u26AA\u26AB\u26BD\u26BE\u26C4\u26C5\u26CE\u26D4\u26EA\u26F2\u26F3\u26F5\u26FA\u26FD
    \u2705\u270A\u270B\u2728\u274C\u274E\u2753-\u2755\u2757\u2795-\u2797\u27B0\u27BF\u2B1B\u2B1C\u2B50\u2B55]
    |\\U0001[Ff]""".replace("\n    ", ""))
_FONT_NAME = re.compile(rb"""["'=]([\w\x80-\xff .,+-]+\.(?:ttf|otf|ttc))["'}]""", re.IGNORECASE)


class Engine(NamedTuple):
    """What only the program knows."""

    program: str
    version: str
    ffmpeg_libraries: str  # With spaces between them.
    avif_library: str
    fonts: dict[str, str]  # Where the system has those of `wanted_fonts`.
    fallback_font: str  # The system's best for the characters that those lack; empty if there are none.


def files_in(folder: pathlib.Path, unwanted: list[str]) -> Iterator[tuple[str, pathlib.Path]]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.suffix in (".py", ".so") and not any(fnmatch.fnmatch(name, pattern) for pattern in unwanted):
            yield name, path


def _modules() -> list[tuple[str, pathlib.Path]]:
    return list(files_in(_MODULES, _AUTHORS_MODULES))


@functools.cache
def _games_sources() -> list[bytes]:
    texts = []
    for name in _emaki.list_files():
        if name.lower().endswith((".rpy", ".rpym", ".py")):
            with open_file(name, encoding=False) as file:
                texts.append(file.read())
    return texts


def _imported_libraries() -> set[str]:
    lines = b" ".join(line for text in _games_sources() for line in re.sub(rb"\\\r?\n", b" ", text).splitlines()
                      if b"import" in line)
    named = set(re.findall(r"\w+", lines.decode(errors="replace")))
    if any(re.search(rb"\bfetch\b", text) for text in _games_sources()):
        named.add("http")
    is_unknown = (any(map(_IMPORTS_BY_NAME.search, _games_sources()))
                  or any(name.lower().endswith(_OTHER_CODE) for name in _emaki.list_files()))
    return ({each for name, needs in NEEDS.items() if name in named for each in (name, *needs)}
            | {name for name, ways in _WAYS_TO.items() if is_unknown or named.intersection(ways.split())})


@functools.cache
def named_fonts() -> dict[str, str | None]:
    """Those that the engine or the game's scripts name, with where the game finds each."""
    texts = [path.read_bytes() for path in (*RESOURCES.glob("*.rpy"), *(path for _, path in _modules()))]
    texts += _games_sources()
    named = {name.decode(errors="replace") for text in texts for name in _FONT_NAME.findall(text)}
    return {name: _emaki.find_file(name, "fonts") for name in named}


def named_font_names() -> list[str]:
    return [name for name, path in named_fonts().items() if path]


def characters() -> list[int]:
    return sorted(map(ord, {each for text in _games_sources() for each in text.decode(errors="ignore")}))


def _has_emoji() -> bool:
    return any(_EMOJI.search(text.decode(errors="replace")) for text in _games_sources())


def wanted_fonts() -> list[str]:
    """Those to look for on the system."""
    return sorted({*_FONTS_OF_THE_PROGRAM, *[_EMOJI_FONT] * _has_emoji(),
                   *(name for name, path in named_fonts().items() if path is None)})


def wanted_parts(engine: Engine, files: list[GameFile]) -> list[str]:
    """Those of a player that it takes to play these files."""
    needs = codecs.needed_for(files)
    return ["core", *["ffmpeg"] * needs.ffmpeg, *["avif"] * needs.avif,
            *(f"import {name}" for name in sorted(_imported_libraries())), *(f"font {name}" for name in fonts(engine))]


def fonts(engine: Engine) -> dict[str, pathlib.Path]:
    """Those from outside the game."""
    named = {name: font for name, font in named_fonts().items()
             if font and not pathlib.Path(font).is_relative_to(config.basedir)}
    return {name: pathlib.Path(font) for name, font in (engine.fonts | named).items()}


def compiled(source: bytes, name: str, optimize: int = 0) -> bytes:
    """A .pyc file that Python takes unchecked, since copying a game changes its files' times."""
    unchecked_hash = 1
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + struct.pack("<IQ", unchecked_hash, 0) + marshal.dumps(code)


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as archive:
        for name, data in files:
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return result.getvalue()


def add(contents: Contents, is_zipped: bool) -> None:
    for path in (*RESOURCES.glob("*.rpy"), RESOURCES / "params.conf"):
        contents.add("emaki/resources/" + path.name, path)
    sources = {"emaki/python/" + name: path.read_bytes() for name, path in _modules()}
    if is_zipped:
        sources[_PACKAGE + "__init__.py"] += b'__path__[0] += ".zip"\n'
    modules = {name + "c": compiled(source, name) for name, source in sources.items()}
    if is_zipped:
        inner = [name for name in modules if name.startswith(_PACKAGE) and name != _PACKAGE + "__init__.pyc"]
        contents.add(_PACKAGE[:-1] + ".zip", zipped((name.removeprefix(_PACKAGE), modules.pop(name)) for name in inner))
    for name, code in modules.items():
        contents.add(name, code)
