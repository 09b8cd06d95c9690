"""The player for Linux, made of the running program and of what this system has installed."""

from __future__ import annotations

import fnmatch
import os
import pathlib

from emaki import platform
from emaki.compat.libraries import NEEDS
from emaki.tools.pack import elf, engine_files, libraries, licenses
from emaki.tools.pack.containers import Contents
from emaki.tools.pack.engine_files import RESOURCES, Engine
from emaki.tools.sheets.libraries import AUTHORS_LIBRARIES

LAUNCHER = "launcher.sh"
_PYTHON_LIBRARY = pathlib.Path(fnmatch.__file__).parent
# Python's own tests and tools, and what is for terminals and Tk.
_UNUSED_PYTHON = """test/* idlelib/* tkinter/* turtle* lib2to3/* ensurepip/* venv/* distutils/* pydoc_data/* curses/*
    config-* *-packages/* __phello__/* sitecustomize.py""".split()
_UNUSED_PYTHON += ["_pyrepl/[!_p]*"]  # `pydoc` needs its pager.
_UNUSED_PYTHON += [f"lib-dynload/{name}*" for name in """_test _ctypes_test xx _xx readline _curses nis _dbm _gdbm
    _tkinter _crypt ossaudiodev""".split()]
# Parts of their own, since their libraries are large and few games use them.
_PART_OF_EXTENSION = dict(_ssl="import ssl", _hashlib="import ssl", _sqlite3="import sqlite3")
# The parts that a release has, beside fonts. The last three are for the author's copy, which runs on its files.
ALL_PARTS = ["core", "ffmpeg", "avif", *sorted({*_PART_OF_EXTENSION.values()}),
             *(f"import {name}" for name in (*NEEDS, *AUTHORS_LIBRARIES)), "words"]


def _zipped_python() -> bytes:
    """Without docstrings, as in the other players."""
    return engine_files.zipped((name + "c", engine_files.compiled(path.read_bytes(), name, optimize=2))
                               for name, path in engine_files.files_in(_PYTHON_LIBRARY, _UNUSED_PYTHON)
                               if path.suffix == ".py")


def _add_extensions(contents: Contents, part: str) -> list[pathlib.Path]:
    paths = [path for _, path in engine_files.files_in(_PYTHON_LIBRARY, _UNUSED_PYTHON)
             if path.suffix == ".so" and _PART_OF_EXTENSION.get(path.name.partition(".")[0], "core") == part]
    for path in paths:
        contents.add("emaki/python_library/" + path.name, path)
    return paths


def _add_libraries(contents: Contents, users: list[pathlib.Path], opened_names: list[str]) -> list[pathlib.Path]:
    shared = libraries.needed_by(users, opened_names) if users or opened_names else {}
    for name, library in shared.items():
        contents.add(libraries.place_of(name), library.copy)
    return [library.original for library in shared.values()]


def _add_core(contents: Contents, program: pathlib.Path) -> list[pathlib.Path]:
    contents.add("emaki/bin/emaki", elf.stripped(program.read_bytes()), executable=True)
    contents.add("emaki/fonts/fonts.conf", RESOURCES / "pack/fonts.conf")
    contents.add("emaki/licenses/CHANGES.txt", RESOURCES / "pack/changes.txt")
    contents.add("emaki/python_library/modules.zip", _zipped_python())
    glibc = (os.confstr("CS_GNU_LIBC_VERSION") or "").split()[-1]
    script = (RESOURCES / "pack" / LAUNCHER).read_text().replace("@ABI@", libraries.abi()).replace("@GLIBC@", glibc)
    contents.add(LAUNCHER, script.encode(), executable=True)
    return [*_add_libraries(contents, [program, *_add_extensions(contents, "core")], []), _PYTHON_LIBRARY / "os.py"]


def _add_words(contents: Contents, program: pathlib.Path) -> list[pathlib.Path]:
    """ICU's data again, with what `emaki check` reads."""
    name, library = next(each for each in libraries.needed_by([program], []).items() if "icudata" in each[0])
    contents.add("emaki/words/" + name, libraries.small_icu_data(library.original.read_bytes(), counts_words=True))
    return [library.original]


def _add_package(contents: Contents, name: str) -> list[pathlib.Path]:
    folder = pathlib.Path(platform.PYTHON_PACKAGES)
    is_package = name in NEEDS or name in AUTHORS_LIBRARIES
    paths = sorted((*folder.glob(name + ".py"), *folder.glob(name + "/**/*.py"))) if is_package else []
    for path in paths:
        inner = str(path.relative_to(folder))
        contents.add(f"emaki/python_library/{inner}c", engine_files.compiled(path.read_bytes(), inner))
    return paths[:1]


def parts(engine: Engine, names: list[str]) -> tuple[Contents, list[str]]:
    """The files of the parts that `engine_files.wanted_parts` names, and the sources of what is borrowed in them."""
    contents, borrowed = Contents(), []
    for part in names:
        kind, _, name = part.partition(" ")
        if kind == "core":
            borrowed += _add_core(contents, pathlib.Path(engine.program))
        elif kind == "words":
            borrowed += _add_words(contents, pathlib.Path(engine.program))
        elif part in _PART_OF_EXTENSION.values():
            borrowed += _add_libraries(contents, _add_extensions(contents, part), [])
        elif kind == "import":
            borrowed += _add_package(contents, name)
        elif kind == "font":
            borrowed.append(font := engine_files.fonts(engine)[name])
            contents.add("emaki/fonts/" + name, font)
        else:
            opened = engine.ffmpeg_libraries if kind == "ffmpeg" else engine.avif_library
            borrowed += _add_libraries(contents, [], opened.split())
    return contents, licenses.add(contents, borrowed, RESOURCES / "pack")
