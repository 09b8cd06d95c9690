"""stage.py SDK BUILD VERSION: writes BUILD/player, which `emaki pack` ships, and lays the same files beside the
programs in BUILD. docs/packing.md gives the format.
"""

from __future__ import annotations

import functools
import re
import shutil
import sys
import zipfile
from pathlib import Path

from ports.stage import SOURCE, Part, Player, compiled_library, is_used, output
from ports.windows.recipes import HOST

SDK, BUILD = Path(sys.argv[1]), Path(sys.argv[2])
CONDA = SDK / "conda"
# Parts of their own, since they are large and few games use them.
PART_OF_EXTENSION = {"_ssl.pyd": "import ssl", "_hashlib.pyd": "import ssl", "_sqlite3.pyd": "import sqlite3"}
# Those whose code is in a library or the program, by the part. The rest are found by their files.
BUILT_IN = dict(core="""libsdl2 libsdl2-image libsdl2-ttf freetype harfbuzz highway fmtlib xxhash libmd libogg libvorbis
    flac opus libsndfile mpg123 python icu gcc_impl_win-64 mingw-w64-ucrt-x86_64-crt-git
    mingw-w64-ucrt-x86_64-winpthreads-git""", ffmpeg="ffmpeg libvpx dav1d", avif="libavif dav1d")


@functools.cache
def known_libraries() -> dict[str, Path]:
    """Windows 10 has the universal C runtime itself."""
    return {path.name.lower(): path for folder in (CONDA / "Library/bin", CONDA, SDK / "prefix/bin")
            for path in folder.glob("*.dll") if not path.name.startswith(("api-ms-", "ucrtbase"))}


@functools.cache
def libraries_of(file: Path) -> set[Path]:
    names = re.findall(r"DLL Name: (\S+)", output(SDK / f"compiler/bin/{HOST}-objdump", "-p", file))
    own = {known_libraries()[name.lower()] for name in names if name.lower() in known_libraries()}
    return own.union(*map(libraries_of, own))


def copy_binary(player: Player, part: Part, file: Path, folder: str) -> None:
    part.copy(file, folder)
    if file.is_relative_to(CONDA):
        name = file.relative_to(CONDA).as_posix()
        part.add_licence(next(package for package, entry in player.licences.items() if name in entry["files"]))


def copy_with_libraries(player: Player, part: str, file: Path, folder: str) -> None:
    for each in {file} | libraries_of(file) - libraries_of(BUILD / "emaki-player.exe"):
        copy_binary(player, player.part(part), each, folder)


def add_core(player: Player) -> None:
    core = player.part("core")
    output(SDK / f"compiler/bin/{HOST}-strip", BUILD / "emaki-player.exe", "-o", core.place("player.exe"))
    shutil.copyfile(SOURCE / "ports/windows/program.manifest", core.place("player.manifest"))
    for library in libraries_of(BUILD / "emaki-player.exe"):
        copy_binary(player, core, library, "")
    with zipfile.ZipFile(core.place("emaki/python_library.zip"), "w") as archive:
        for name, code in compiled_library(CONDA / "Lib"):
            archive.writestr(zipfile.ZipInfo(name), code, zipfile.ZIP_DEFLATED, 9)


def main() -> None:
    player = Player(SDK, BUILD / "player")
    add_core(player)
    for module in (CONDA / "DLLs").glob("*.pyd"):
        if is_used(module.name):
            copy_with_libraries(player, PART_OF_EXTENSION.get(module.name, "core"), module, "emaki/python_library/")
    for library in (SDK / "prefix/bin").glob("*.dll"):
        if library.name.startswith(("av", "sw")):
            copy_with_libraries(player, "avif" if library.match("avif-*") else "ffmpeg", library, "emaki/libraries/")
    for name, packages in BUILT_IN.items():
        for package in packages.split():
            player.part(name).add_licence(package)
    shutil.rmtree(BUILD / "emaki", ignore_errors=True)
    shutil.copytree(player.folder, BUILD, ignore=shutil.ignore_patterns("player.*"), dirs_exist_ok=True)
    player.write_index(sys.argv[3])


if __name__ == "__main__":
    main()
