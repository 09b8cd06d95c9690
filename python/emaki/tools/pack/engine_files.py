"""The engine's part of a packed game: the program, its modules, Python's library, shared libraries and fonts."""

from __future__ import annotations

import fnmatch
import functools
import importlib.machinery
import importlib.util
import marshal
import os
import pathlib
import re
import struct
import types
from typing import Iterator, NamedTuple

import _emaki
from emaki import platform
from emaki.compat.libraries import NEEDS
from emaki.core.config import config
from emaki.core.files import open_file
from emaki.tools.pack import codecs, libraries, licenses
from emaki.tools.pack.containers import Contents
from emaki.tools.pack.game_files import GameFile

_MODULES = pathlib.Path(__file__).parents[3]
_RESOURCES = _MODULES.parent / "resources"
_PYTHON_LIBRARY = pathlib.Path(fnmatch.__file__).parent

_AUTHORS_MODULES = [f"emaki/{folder}/*" for folder in """tools/checking tools/exploring tools/pack tools/panels
    hooks/tools""".split()]
# Python's own tests and tools, and what is for terminals and Tk.
_UNUSED_PYTHON = """test/* idlelib/* tkinter/* turtle* lib2to3/* ensurepip/* venv/* distutils/* pydoc_data/* curses/*
    config-* *-packages/* __phello__/* sitecustomize.py""".split()
_UNUSED_PYTHON += ["_pyrepl/[!_p]*"]  # `pydoc` needs its pager.
_UNUSED_PYTHON += [f"lib-dynload/{name}*" for name in """_test _ctypes_test xx _xx readline _curses nis _dbm _gdbm
    _tkinter _crypt ossaudiodev""".split()]

_FONTS_OF_THE_PROGRAM = ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf")
_EMOJI_FONT = "NotoColorEmoji.ttf"
# The blocks of pictographs, the selector of the coloured form, and the older symbols that are coloured without it.
_EMOJI = re.compile(r"""[\U0001F004-\U0001FAFF\uFE0F\u231A\u231B\u23E9-\u23EC\u23F0\u23F3\u25FD\u25FE\u2614\u2615
    \u2648-\u2653\u267F\u2693\u26A1\u26AA\u26AB\u26BD\u26BE\u26C4\u26C5\u26CE\u26D4\u26EA\u26F2\u26F3\u26F5\u26FA\u26FD
    \u2705\u270A\u270B\u2728\u274C\u274E\u2753-\u2755\u2757\u2795-\u2797\u27B0\u27BF\u2B1B\u2B1C\u2B50\u2B55]
    |\\U0001[Ff]""".replace("\n    ", ""))
_FONT_NAME = re.compile(rb"""["'=]([\w .,+-]+\.(?:ttf|otf|ttc))["'}]""", re.IGNORECASE)


class Engine(NamedTuple):
    """What only the program knows."""

    program: str
    version: str
    ffmpeg_libraries: str  # With spaces between them.
    avif_library: str
    fonts: dict[str, str]  # Where the system has those of `wanted_fonts`.


def _files_in(folder: pathlib.Path, unwanted: list[str]) -> Iterator[tuple[str, pathlib.Path]]:
    for path in sorted(folder.rglob("*")):
        name = str(path.relative_to(folder))
        if path.suffix in (".py", ".so") and not any(fnmatch.fnmatch(name, pattern) for pattern in unwanted):
            yield name, path


def _modules() -> list[tuple[str, pathlib.Path]]:
    return list(_files_in(_MODULES, _AUTHORS_MODULES))


@functools.cache
def _games_sources() -> list[bytes]:
    texts = []
    for name in _emaki.list_files():
        if name.lower().endswith((".rpy", ".rpym", ".py")):
            with open_file(name, encoding=False) as file:
                texts.append(file.read())
    return texts


def _imported_libraries() -> list[tuple[str, pathlib.Path]]:
    """The files of the system's Python libraries that the game names in an import."""
    lines = b" ".join(line for text in _games_sources() for line in re.findall(rb".*import.*", text))
    named = set(re.findall(r"\w+", lines.decode(errors="replace")))
    names = {each for name, needs in NEEDS.items() if name in named for each in (name, *needs)}
    folder = pathlib.Path(platform.PYTHON_PACKAGES)
    return [(str(path.relative_to(folder)), path) for name in sorted(names)
            for path in sorted((*folder.glob(name + ".py"), *folder.glob(name + "/**/*.py")))]


@functools.cache
def named_fonts() -> dict[str, str | None]:
    """Those that the engine or the game's scripts name, with where the game finds each."""
    texts = [path.read_bytes() for path in (*_RESOURCES.glob("*.rpy"), *(path for _, path in _modules()))]
    texts += _games_sources()
    named = {name.decode() for text in texts for name in _FONT_NAME.findall(text)}
    return {name: _emaki.find_file(name, "fonts") for name in named}


def _has_emoji() -> bool:
    return any(_EMOJI.search(text.decode(errors="replace")) for text in _games_sources())


def wanted_fonts() -> list[str]:
    """Those to look for on the system."""
    return sorted({*_FONTS_OF_THE_PROGRAM, *[_EMOJI_FONT] * _has_emoji(),
                   *(name for name, path in named_fonts().items() if path is None)})


def codec_libraries(engine: Engine, files: list[GameFile]) -> list[str]:
    """Those that the engine would load to play these files."""
    needs = codecs.needed_for(files)
    return (engine.ffmpeg_libraries.split() if needs.ffmpeg else []) + ([engine.avif_library] if needs.avif else [])


def _compiled(code: types.CodeType | None) -> bytes:
    """A .pyc file that Python takes unchecked, since copying a game changes its files' times."""
    unchecked_hash = 1
    return importlib.util.MAGIC_NUMBER + struct.pack("<IQ", unchecked_hash, 0) + marshal.dumps(code)


def _add_python(contents: Contents) -> list[pathlib.Path]:
    """Returns the extension modules."""
    for name, path in _modules():
        packed_name = "emaki/python/" + name
        contents.add(packed_name, path)
        contents.add(importlib.util.cache_from_source(packed_name),
                     _compiled(compile(path.read_bytes(), packed_name, "exec", dont_inherit=True)))
    extensions = []
    for name, path in (*_files_in(_PYTHON_LIBRARY, _UNUSED_PYTHON), *_imported_libraries()):
        if path.suffix == ".so":
            contents.add("emaki/python_library/" + name, path)
            extensions.append(path)
        else:
            code = importlib.machinery.SourceFileLoader(name, str(path)).get_code(name)
            contents.add(f"emaki/python_library/{name}c", _compiled(code))
    return extensions


def add(contents: Contents, engine: Engine, loaded_libraries: list[str]) -> None:
    program = pathlib.Path(engine.program)
    contents.add("emaki/bin/emaki", program, executable=True)
    for path in (*_RESOURCES.glob("*.rpy"), _RESOURCES / "params.conf"):
        contents.add("emaki/resources/" + path.name, path)
    extensions = _add_python(contents)

    opened = [libraries.find(name) for name in loaded_libraries]
    shared = libraries.needed_by([program, *extensions, *opened]) | {path.name: path for path in opened}
    for name, path in shared.items():
        contents.add(f"emaki/spare/{name}/{name}" if libraries.is_spare(name) else f"emaki/libraries/{name}", path)

    contents.add("emaki/fonts/fonts.conf", _RESOURCES / "pack/fonts.conf")
    fonts = engine.fonts | {name: font for name, font in named_fonts().items()
                            if font and not font.startswith(config.basedir + "/")}
    for name, font in fonts.items():
        contents.add("emaki/fonts/" + name, pathlib.Path(font))
    borrowed = [*shared.values(), *map(pathlib.Path, fonts.values()), _PYTHON_LIBRARY / "os.py",
                *(path for name, path in _imported_libraries() if name.count("/") < 2)]
    licenses.add(contents, borrowed, _RESOURCES / "pack")


def launcher(base: str) -> bytes:
    """`base` is the game's folder, from the launcher's: empty, or with a slash at its end."""
    text = (_RESOURCES / "pack/launcher.sh").read_text()
    glibc = os.confstr("CS_GNU_LIBC_VERSION") or ""
    for mark, value in {"@GAME@": "/" + base, "@ABI@": libraries.abi(), "@GLIBC@": glibc.split()[-1]}.items():
        text = text.replace(mark, value)
    return text.encode()
