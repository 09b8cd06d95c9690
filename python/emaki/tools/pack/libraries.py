"""The shared libraries that a packed game takes along."""

from __future__ import annotations

import fnmatch
import functools
import os
import pathlib
import re
import subprocess
from typing import NamedTuple

from emaki.core.errors import GameError
from emaki.tools.pack import elf, icu_data

# These work only with the system's own loader and graphics driver.
_OF_THE_SYSTEM = "c m dl rt util pthread resolv mvec GL GLX EGL GLdispatch".split()
# The system's drivers, sound server and desktop use these too, and may need newer ones than ours.
_SPARE = """stdc++ gcc_s gomp GLESv2 OpenCL drm* gbm va va-* vdpau X* xcb* xkbcommon wayland-* decor-* asound pulse
    pulsecommon-* sndfile dbus-* systemd udev cap z zstd lzma lz4 bz2 expat xml2 ffi bsd md tinfo uuid blkid mount
    selinux pcre2-* glib-* gobject-* gio-* gmodule-* cairo* pango* gdk_pixbuf-* pixman-* fontconfig freetype harfbuzz
    png16 gcrypt gpg-error ssl crypto gnutls nettle hogweed p11-kit gmp tasn1 unistring idn2 brotli* graphite2 thai
    datrie fribidi numa FLAC ogg vorbis* opus mp3lame mpg123 asyncns""".split()
# What a library is linked to only for functions that Emaki never calls. resources/pack/changes.txt tells players.
_UNREACHED = {
    "SDL2-2.0": "samplerate",  # The launcher unsets the variable that would choose it.
    "SDL2_image-2.0": "tiff avif jxl",  # It is asked only for GIF, BMP and SVG.
    "harfbuzz": "glib-2.0",  # It has Unicode's tables itself.
    "sndfile": "vorbisenc mp3lame",  # These encode.
    "pulse": "dbus-1",  # For a server's threads.
    "pulsecommon-*": "dbus-1 systemd",  # For a server, and for a log that the launcher rules out.
}


class Library(NamedTuple):
    original: pathlib.Path
    copy: pathlib.Path | bytes


def _is_among(name: str, stems: list[str]) -> bool:
    return any(fnmatch.fnmatchcase(name, f"lib{stem}.so*") for stem in stems)


def place_of(name: str) -> str:
    """The launcher takes a folder of spare/ only on a system that lacks the library of that name."""
    if not _is_among(name, _SPARE):
        return f"emaki/libraries/{name}"
    # That one is private to libpulse, so no system lists it.
    return f"emaki/spare/{'libpulse.so.0' if _is_among(name, ['pulsecommon-*']) else name}/{name}"


def _output(*words: str | pathlib.Path) -> str:
    environment = os.environ | {"PATH": os.environ.get("PATH", os.defpath) + ":/sbin:/usr/sbin", "LC_ALL": "C"}
    result = subprocess.run(words, env=environment, capture_output=True, text=True, errors="surrogateescape")
    if result.returncode != 0:
        raise GameError(f"{words[0]} has failed: {result.stderr.strip()}")
    return result.stdout


@functools.cache
def _installed() -> list[tuple[str, str, str]]:
    """The name, the ABI and the path of each."""
    return re.findall(r"^\t(\S+) \((.*?)(?:, .*)?\) => (.*)", _output("ldconfig", "-p"), re.MULTILINE)


@functools.cache
def abi() -> str:
    """How `ldconfig -p` marks a library that this program can load."""
    ours = re.findall(r"libc\.so\.6 => (.*) \(", _output("ldd", "/bin/sh"))[0]
    return next(mark for name, mark, path in _installed() if name == "libc.so.6" and os.path.samefile(path, ours))


def find(library: str) -> pathlib.Path:
    for name, mark, path in _installed():
        if (name, mark) == (library, abi()):
            return pathlib.Path(path)
    raise GameError(f"the game needs {library}, which is not installed")


def _linked_to(files: list[pathlib.Path]) -> dict[str, pathlib.Path]:
    """By the names that they are asked for, with all that they are linked to in turn."""
    found = {}
    for name, path in re.findall(r"^\t(lib\S+) => (.*?)(?: \(0x\w+\))?$", _output("ldd", *files), re.MULTILINE):
        if path == "not found":
            raise GameError(f"the engine needs {name}, which is not installed")
        if not _is_among(name, _OF_THE_SYSTEM):
            found[name] = pathlib.Path(path)
    return found


def small_icu_data(library: bytes, counts_words: bool) -> bytes:
    """Lines of Chinese and Japanese are broken by rule. Their dictionary, of 2 MB, is only for counting words."""
    start = library.index(icu_data.wanted_items(library)[0])
    whole = library if counts_words else library.replace(b"brkitr/cjdict.dict", b"unused/cjdict.dict", 1)
    return elf.with_segment_ending(library, start, icu_data.filtered(whole))


def _copy(name: str, paths: dict[str, pathlib.Path]) -> tuple[pathlib.Path | bytes, list[str]]:
    """What to pack of a library, and the libraries that this needs."""
    if _is_among(name, ["icudata"]):
        return small_icu_data(paths[name].read_bytes(), counts_words=False), []
    library = elf.Linked(paths[name].read_bytes())
    stems: list[str] = next((others.split() for stem, others in _UNREACHED.items() if _is_among(name, [stem])), [])
    unreached = [each for each in library.needed() if _is_among(each, stems)]
    symbols = {symbol for each in unreached for symbol in elf.Linked(paths[each].read_bytes()).exports()}
    return (library.without(unreached, symbols) if unreached else paths[name],
            [each for each in library.needed() if each not in unreached])


def needed_by(files: list[pathlib.Path], opened_names: list[str]) -> dict[str, Library]:
    """Those that these files can reach, and those of these names with what they can reach."""
    opened = {name: find(name) for name in opened_names}
    paths = _linked_to([*files, *opened.values()]) | opened
    waiting = [*opened, *(name for file in files for name in elf.Linked(file.read_bytes()).needed())]
    found = {}
    while waiting:
        if (name := waiting.pop()) in paths and name not in found:
            copy, its_needs = _copy(name, paths)
            found[name] = Library(paths[name], copy)
            waiting += its_needs
    return found
