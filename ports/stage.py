"""Writes a player in the form that `emaki pack` takes it in. docs/packing.md gives the format."""

from __future__ import annotations

import fnmatch
import importlib.util
import json
import marshal
import re
import shutil
import struct
import subprocess
import sys
from pathlib import Path
from typing import Iterator

SOURCE = Path(__file__).parents[1]
# Python's own tests and tools, and what is for terminals and Tk.
_UNUSED_PYTHON = """test/* */tests/* */test/* idlelib/* tkinter/* turtle* lib2to3/* ensurepip/* venv/* distutils/*
    pydoc_data/* curses/* msilib/* site-packages/* __phello__/* _test* _ctypes_test* xx* _tkinter* _msi*
    dbm/* wsgiref/*""".split()
# No game asks for the last two. They are for the author's copy, which runs on a player's files.
_PYTHON_PACKAGES = "six certifi idna chardet charset_normalizer urllib3 requests polib xlsxwriter".split()


def output(*words: str | Path) -> str:
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


def is_used(name: str) -> bool:
    return not any(fnmatch.fnmatch(name, pattern) for pattern in _UNUSED_PYTHON)


def _compiled(path: Path, name: str, optimize: int = 0) -> bytes:
    unchecked_hash = 1
    code = compile(path.read_bytes(), name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + struct.pack("<IQ", unchecked_hash, 0) + marshal.dumps(code)


def compiled_library(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Python's own, without docstrings."""
    for path in sorted(folder.rglob("*.py")):
        if is_used(name := path.relative_to(folder).as_posix()):
            yield name + "c", _compiled(path, name, optimize=2)


def _debian_owner(file: Path) -> str:
    return output("dpkg-query", "--search", file).partition(":")[0]


class Part:
    def __init__(self, player: Player) -> None:
        self._player = player
        self.files: set[str] = set()
        self.sources: set[str] = set()

    def place(self, name: str) -> Path:
        self.files.add(name)
        (self._player.folder / name).parent.mkdir(parents=True, exist_ok=True)
        return self._player.folder / name

    def copy(self, file: Path, folder: str) -> None:
        shutil.copyfile(file, self.place(folder + file.name))

    def add_licence(self, package: str) -> None:
        licence = self._player.licences[package]
        self.place(f"emaki/licenses/{package}.txt").write_text(licence["text"], "utf-8")
        self.sources.add(f"{package}, {licence['origin']}")

    def add_debian_licence(self, package: str) -> None:
        shutil.copyfile(f"/usr/share/doc/{package}/copyright", self.place(f"emaki/licenses/{package}.txt"))
        self.sources.add(output("dpkg-query", "-W", "-f", "${Package}, ${source:Package}=${source:Version}", package))


class Player:
    """It starts with the fonts, the libraries for Python and the licences that any player has."""

    def __init__(self, sdk: Path, folder: Path) -> None:
        self.folder = folder
        self.licences = {path.stem: json.loads(path.read_bytes()) for path in (sdk / "prefix/licenses").glob("*.json")}
        self._parts: dict[str, Part] = {}
        shutil.rmtree(folder, ignore_errors=True)
        for package in (SOURCE / "resources/pack/built_in.txt").read_text().split():
            self.part("core").add_debian_licence(package)
        for path in Path("/usr/share/common-licenses").iterdir():
            self.part("core").copy(path, "emaki/licenses/common/")
        self._add_fonts()
        for name in _PYTHON_PACKAGES:
            self._add_python_package(name)

    def part(self, name: str) -> Part:
        return self._parts.setdefault(name, Part(self))

    def _add_fonts(self) -> None:
        """Those that the engine or the samples name."""
        patterns = ("resources/**/*.rpy*", "python/**/*.py", "games/**/*.rpy")
        texts = [path.read_text("utf-8") for pattern in patterns for path in SOURCE.glob(pattern)]
        names = {name for text in texts for name in re.findall(r"[\w-]+\.[ot]tf", text)}
        for font in Path("/usr/share/fonts").rglob("*.[ot]tf"):
            if font.name in names:
                self.part(f"font {font.name}").copy(font, "emaki/fonts/")
                self.part(f"font {font.name}").add_debian_licence(_debian_owner(font))

    def _add_python_package(self, name: str) -> None:
        folder, part = Path("/usr/lib/python3/dist-packages"), self.part(f"import {name}")
        paths = sorted((*folder.glob(name + ".py"), *folder.glob(name + "/**/*.py")))
        for path in paths:
            inner = path.relative_to(folder).as_posix()
            part.place(f"emaki/python_packages/{inner}c").write_bytes(_compiled(path, inner))
        part.add_debian_licence(_debian_owner(paths[0]))

    def write_index(self, version: str) -> None:
        parts = {name: dict(files=sorted(each.files), sources=sorted(each.sources))
                 for name, each in self._parts.items()}
        (self.folder / "player.json").write_text(json.dumps(dict(
            emaki=version, python="{}.{}".format(*sys.version_info), parts=parts, executables=[])))
