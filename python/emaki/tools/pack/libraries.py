"""The shared libraries that a packed game takes along."""

from __future__ import annotations

import fnmatch
import functools
import os
import pathlib
import re
import subprocess

from emaki.core.errors import GameError

# These work only with the system's own loader and graphics driver.
_OF_THE_SYSTEM = "c m dl rt util pthread resolv mvec GL GLX EGL GLdispatch".split()
# The system's drivers, sound server and desktop use these too, and may need newer ones than ours.
_SPARE = """stdc++ gcc_s gomp GLESv2 OpenCL drm* gbm va va-* vdpau X* xcb* xkbcommon wayland-* decor-* asound pulse
    pulsecommon-* sndfile dbus-* systemd udev cap z zstd lzma lz4 bz2 expat xml2 ffi bsd md tinfo uuid blkid mount
    selinux pcre2-* glib-* gobject-* gio-* gmodule-* cairo* pango* gdk_pixbuf-* pixman-* fontconfig freetype harfbuzz
    png16 gcrypt gpg-error ssl crypto gnutls nettle hogweed p11-kit gmp tasn1 unistring idn2 brotli* graphite2 thai
    datrie fribidi numa FLAC ogg vorbis* opus mp3lame mpg123 asyncns""".split()


def _is_among(name: str, stems: list[str]) -> bool:
    return any(fnmatch.fnmatchcase(name, f"lib{stem}.so*") for stem in stems)


def is_spare(name: str) -> bool:
    """Whether ours is only for a system that lacks it."""
    return _is_among(name, _SPARE)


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


def needed_by(files: list[pathlib.Path]) -> dict[str, pathlib.Path]:
    """By the names that they are asked for, with all that they need in turn."""
    found = {}
    for name, path in re.findall(r"^\t(lib\S+) => (.*?)(?: \(0x\w+\))?$", _output("ldd", *files), re.MULTILINE):
        if path == "not found":
            raise GameError(f"the engine needs {name}, which is not installed")
        if not _is_among(name, _OF_THE_SYSTEM):
            found[name] = pathlib.Path(path)
    return found
