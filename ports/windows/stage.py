"""stage.py SDK BUILD VERSION: writes BUILD/player, which `emaki pack` ships, and lays the same files beside the
programs in BUILD. docs/packing.md gives the format.
"""

from __future__ import annotations

import fnmatch
import functools
import importlib.util
import json
import marshal
import re
import shutil
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

from builder import HOST

SDK, BUILD = Path(sys.argv[1]), Path(sys.argv[2])
PLAYER, CONDA = BUILD / "player", SDK / "conda"
# Python's own tests and tools, and what is for terminals and Tk.
UNUSED_PYTHON = """test/* */tests/* */test/* idlelib/* tkinter/* turtle* lib2to3/* ensurepip/* venv/* distutils/*
    pydoc_data/* curses/* msilib/* site-packages/* __phello__/* _test* _ctypes_test* xx* _tkinter* _msi*
    dbm/* wsgiref/*""".split()
# Parts of their own, since they are large and few games use them.
PART_OF_EXTENSION = {"_ssl.pyd": "import ssl", "_hashlib.pyd": "import ssl", "_sqlite3.pyd": "import sqlite3"}
PYTHON_PACKAGES = "six certifi idna chardet charset_normalizer urllib3 requests".split()
FONTS = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf", "NotoColorEmoji.ttf"]
# Those whose code is in a library or the program, by the part. The rest are found by their files.
BUILT_IN = dict(core="""libsdl2 libsdl2-image libsdl2-ttf freetype harfbuzz highway fmtlib xxhash libmd libogg libvorbis
    flac opus libsndfile mpg123 python icu gcc_impl_win-64 mingw-w64-ucrt-x86_64-crt-git
    mingw-w64-ucrt-x86_64-winpthreads-git""", ffmpeg="ffmpeg libvpx dav1d", avif="libavif dav1d")
SOURCE = Path(__file__).parents[2]


def output(*words: str | Path) -> str:
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


@functools.cache
def licences() -> dict[str, dict[str, str]]:
    return {path.stem: json.loads(path.read_bytes()) for path in (SDK / "prefix/licenses").glob("*.json")}


@functools.cache
def known_libraries() -> dict[str, Path]:
    """Windows 10 has the universal C runtime itself."""
    return {path.name.lower(): path for folder in (CONDA / "Library/bin", CONDA, SDK / "prefix/bin")
            for path in folder.glob("*.dll") if not path.name.startswith(("api-ms-", "ucrtbase"))}


def libraries_of(file: Path) -> set[Path]:
    names = re.findall(r"DLL Name: (\S+)", output(SDK / f"compiler/bin/{HOST}-objdump", "-p", file))
    own = {known_libraries()[name.lower()] for name in names if name.lower() in known_libraries()}
    return own.union(*map(libraries_of, own))


class Part:
    def __init__(self) -> None:
        self.files: set[str] = set()
        self.sources: set[str] = set()

    def place(self, name: str) -> Path:
        self.files.add(name)
        (PLAYER / name).parent.mkdir(parents=True, exist_ok=True)
        return PLAYER / name

    def add_licence(self, package: str) -> None:
        self.place(f"emaki/licenses/{package}.txt").write_text(licences()[package]["text"], "utf-8")
        self.sources.add(f"{package}, {licences()[package]['origin']}")

    def add_debian_licence(self, package: str) -> None:
        shutil.copyfile(f"/usr/share/doc/{package}/copyright", self.place(f"emaki/licenses/{package}.txt"))
        self.sources.add(output("dpkg-query", "-W", "-f", "${Package}, ${source:Package}=${source:Version}", package))

    def copy(self, file: Path, folder: str) -> None:
        shutil.copyfile(file, self.place(folder + file.name))
        if file.is_relative_to(CONDA):
            name = file.relative_to(CONDA).as_posix()
            self.add_licence(next(package for package, entry in licences().items() if name in entry["files"]))

    def copy_with_libraries(self, file: Path, folder: str) -> None:
        for each in {file} | libraries_of(file) - libraries_of(BUILD / "emaki-player.exe"):
            self.copy(each, folder)


def is_used(name: str) -> bool:
    return not any(fnmatch.fnmatch(name, pattern) for pattern in UNUSED_PYTHON)


def compiled(path: Path, name: str, optimize: int = 0) -> bytes:
    unchecked_hash = 1
    code = compile(path.read_bytes(), name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + struct.pack("<IQ", unchecked_hash, 0) + marshal.dumps(code)


def debian_owner(file: Path) -> str:
    return output("dpkg-query", "--search", file).partition(":")[0]


def add_core(core: Part) -> None:
    output(SDK / f"compiler/bin/{HOST}-strip", BUILD / "emaki-player.exe", "-o", core.place("player.exe"))
    shutil.copyfile(SOURCE / "ports/windows/program.manifest", core.place("player.manifest"))
    for library in libraries_of(BUILD / "emaki-player.exe"):
        core.copy(library, "")
    with zipfile.ZipFile(core.place("emaki/python_library.zip"), "w") as archive:
        for path in sorted((CONDA / "Lib").rglob("*.py")):
            if is_used(name := path.relative_to(CONDA / "Lib").as_posix()):
                without_docstrings = compiled(path, name, optimize=2)
                archive.writestr(zipfile.ZipInfo(name + "c"), without_docstrings, zipfile.ZIP_DEFLATED, 9)
    for package in (SOURCE / "resources/pack/built_in.txt").read_text().split():
        core.add_debian_licence(package)
    for path in Path("/usr/share/common-licenses").iterdir():
        core.copy(path, "emaki/licenses/common/")


def add_python_package(part: Part, name: str) -> None:
    folder = Path("/usr/lib/python3/dist-packages")
    paths = sorted((*folder.glob(name + ".py"), *folder.glob(name + "/**/*.py")))
    for path in paths:
        inner = path.relative_to(folder).as_posix()
        part.place(f"emaki/python_packages/{inner}c").write_bytes(compiled(path, inner))
    part.add_debian_licence(debian_owner(paths[0]))


def engine_fonts() -> list[Path]:
    """And those of the samples."""
    patterns = ("resources/**/*.rpy*", "python/**/*.py", "games/**/*.rpy")
    texts = [path.read_text() for pattern in patterns for path in SOURCE.glob(pattern)]
    names = {*FONTS, *(name for text in texts for name in re.findall(r"[\w-]+\.[ot]tf", text))}
    return [path for path in Path("/usr/share/fonts").rglob("*.[ot]tf") if path.name in names]


def main() -> None:
    shutil.rmtree(PLAYER, ignore_errors=True)
    parts: dict[str, Part] = {}

    def part(name: str) -> Part:
        return parts.setdefault(name, Part())

    add_core(part("core"))
    for extension in (CONDA / "DLLs").glob("*.pyd"):
        if is_used(extension.name):
            part(PART_OF_EXTENSION.get(extension.name, "core")).copy_with_libraries(extension, "emaki/python_library/")
    for library in (SDK / "prefix/bin").glob("*.dll"):
        if library.name.startswith(("av", "sw")):
            part("avif" if library.match("avif-*") else "ffmpeg").copy_with_libraries(library, "emaki/libraries/")
    for name in PYTHON_PACKAGES:
        add_python_package(part(f"import {name}"), name)
    for font in engine_fonts():
        part(f"font {font.name}").copy(font, "emaki/fonts/")
        part(f"font {font.name}").add_debian_licence(debian_owner(font))
    for name, packages in BUILT_IN.items():
        for package in packages.split():
            part(name).add_licence(package)
    shutil.rmtree(BUILD / "emaki", ignore_errors=True)
    shutil.copytree(PLAYER, BUILD, ignore=shutil.ignore_patterns("player.*"), dirs_exist_ok=True)
    index = {name: dict(files=sorted(each.files), sources=sorted(each.sources)) for name, each in parts.items()}
    (PLAYER / "player.json").write_text(json.dumps(dict(
        emaki=sys.argv[3], python="{}.{}".format(*sys.version_info), parts=index, executables=[])))


if __name__ == "__main__":
    main()
