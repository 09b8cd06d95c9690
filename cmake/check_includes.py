"""check_includes.py SOURCE_FOLDER LIBRARY...: checks what each library uses. They are given lowest first.

It fails on an include that points the wrong way, on a system header outside a back end of `platform`, and on Python's
C API outside the places that may use it.
"""

import pathlib
import re
import sys
from typing import Iterator, Sequence

INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)', re.MULTILINE)
SYSTEM_HEADER = re.compile(r"""
    (sys|linux|asm|bits|arpa|net|netinet|fontconfig|X11|xcb|dbus|android|emscripten|mach|mach-o|CoreFoundation)/.+
  | (aio|alloca|dirent|dlfcn|elf|endian|err|execinfo|fcntl|fnmatch|ftw|getopt|glob|grp|langinfo|libgen|link|malloc
     |mqueue|netdb|poll|pthread|pty|pwd|sched|semaphore|signal|spawn|strings|syscall|syslog|termios|ucontext|unistd
     |utime|wait|wordexp|emscripten|conio|direct|dwrite|io|objbase|process|shellapi|shlobj|shlwapi|win\w+|wrl/client)\.h
  | csignal""", re.VERBOSE | re.IGNORECASE)
# Comments and literals come first, so that a name inside one is not taken for code.
C_API = re.compile(rb"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"""
                   rb"|\b(?P<name>_?(?:Py[A-Z_]|PY_)\w*)", re.DOTALL)
# All other code uses `Object`. The single files run for each value of a screen's run or of an explored state, where
# counting references would show.
MAY_USE_C_API = ("embed/", "bind/", "screen/builder.", "screen/repeats.", "screen/runner.", "explorer/fingerprint.")


def back_end_of(parts: Sequence[str]) -> str | None:
    """For a file's path from the top of src/: "linux" for platform/linux/watcher.cpp, "web" for audio/web/blob.h."""
    return parts[1] if len(parts) > 2 and (parts[0] == "platform" or parts[1] in ("desktop", "web")) else None


def problem(header: str, library: str, back_end: str | None, order: list[str]) -> str | None:
    parts = header.split("/")
    if ".." in parts:
        return "name it from the top of src/"
    if parts[0] in order[order.index(library) + 1:]:
        return f"'{library}' may use only the libraries before it"
    if (back_end is None or library != "platform") and SYSTEM_HEADER.fullmatch(header):
        return "only a back end of 'platform' may use the system's headers"
    if back_end_of(parts) not in (None, back_end):
        return "a back end's headers are its own"
    if parts[0] == "pybind11" and library != "bind":
        return "only 'bind' may use pybind11"
    if parts[-1] == "Python.h" and order.index(library) < order.index("embed"):
        return "the libraries before 'embed' know no Python runtime"
    return None


def problems(source: pathlib.Path, order: list[str]) -> Iterator[str]:
    for library in order:
        for path in sorted((source / library).rglob("*")):
            text = path.read_bytes() if path.suffix in (".cpp", ".h", ".inc") and path.is_file() else b""
            for include in INCLUDE.finditer(text):
                header = include[1].decode()
                if reason := problem(header, library, back_end_of(path.relative_to(source).parts), order):
                    line = text.count(b"\n", 0, include.start()) + 1
                    yield f"{path}:{line}: error: cannot include {header}: {reason}"
            if path.relative_to(source).as_posix().startswith(MAY_USE_C_API):
                continue
            for use in C_API.finditer(text):
                if use["name"]:
                    line = text.count(b"\n", 0, use.start()) + 1
                    yield f"{path}:{line}: error: cannot use {use['name'].decode()} here: use embed/object.h"


if __name__ == "__main__":
    sys.exit("\n".join(problems(pathlib.Path(sys.argv[1]), sys.argv[2:])) or 0)
