"""The player for Linux, made of the running program and of what this system has installed."""

from __future__ import annotations

import fnmatch
import importlib.machinery
import os
import pathlib
from typing import Iterable

from emaki import platform
from emaki.compat.libraries import NEEDS
from emaki.tools.pack import engine_files, libraries, licenses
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


def _add_modules(contents: Contents, modules: Iterable[tuple[str, pathlib.Path]]) -> list[pathlib.Path]:
    """Returns the extension modules."""
    extensions = []
    for name, path in modules:
        if path.suffix == ".so":
            contents.add("emaki/python_library/" + name, path)
            extensions.append(path)
        else:
            code = importlib.machinery.SourceFileLoader(name, str(path)).get_code(name)
            contents.add(f"emaki/python_library/{name}c", engine_files.compiled(code))
    return extensions


def _add_libraries(contents: Contents, users: list[pathlib.Path], opened_names: list[str]) -> list[pathlib.Path]:
    opened = [libraries.find(name) for name in opened_names]
    shared = libraries.needed_by([*users, *opened]) | {path.name: path for path in opened}
    for name, path in shared.items():
        contents.add(f"emaki/spare/{name}/{name}" if libraries.is_spare(name) else f"emaki/libraries/{name}", path)
    return list(shared.values())


def _add_core(contents: Contents, program: pathlib.Path) -> list[pathlib.Path]:
    contents.add("emaki/bin/emaki", program, executable=True)
    contents.add("emaki/fonts/fonts.conf", RESOURCES / "pack/fonts.conf")
    glibc = (os.confstr("CS_GNU_LIBC_VERSION") or "").split()[-1]
    script = (RESOURCES / "pack" / LAUNCHER).read_text().replace("@ABI@", libraries.abi()).replace("@GLIBC@", glibc)
    contents.add(LAUNCHER, script.encode(), executable=True)
    extensions = _add_modules(contents, engine_files.files_in(_PYTHON_LIBRARY, _UNUSED_PYTHON))
    return [*_add_libraries(contents, [program, *extensions], []), _PYTHON_LIBRARY / "os.py"]


def _add_package(contents: Contents, name: str) -> list[pathlib.Path]:
    folder = pathlib.Path(platform.PYTHON_PACKAGES)
    is_package = name in NEEDS or name in AUTHORS_LIBRARIES
    paths = sorted((*folder.glob(name + ".py"), *folder.glob(name + "/**/*.py"))) if is_package else []
    _add_modules(contents, ((str(path.relative_to(folder)), path) for path in paths))
    return paths[:1]


def parts(engine: Engine, names: list[str]) -> tuple[Contents, list[str]]:
    """The files of the parts that `engine_files.wanted_parts` names, and the sources of what is borrowed in them."""
    contents, borrowed = Contents(), []
    for part in names:
        kind, _, name = part.partition(" ")
        if kind == "core":
            borrowed += _add_core(contents, pathlib.Path(engine.program))
        elif kind == "import":
            borrowed += _add_package(contents, name)
        elif kind == "font":
            borrowed.append(font := engine_files.fonts(engine)[name])
            contents.add("emaki/fonts/" + name, font)
        else:
            opened = engine.ffmpeg_libraries if kind == "ffmpeg" else engine.avif_library
            borrowed += _add_libraries(contents, [], opened.split())
    return contents, licenses.add(contents, borrowed, RESOURCES / "pack")
