"""What a game may ask about the program and the system that it runs on."""

from __future__ import annotations

import sys

import _emaki
from emaki.core.state import process
from emaki.platform import machine

linux, windows, mobile = (_emaki.platform == name for name in ("linux", "windows", "web"))
macintosh = android = ios = False
emscripten: object = False
if mobile:
    from emaki.platform.web import emscripten as _scripts
    emscripten = sys.modules["emscripten"] = _scripts


def is_in_test() -> bool:
    return process.is_test


def is_init_phase() -> bool:
    return process.initialising


license = "This program contains free software, such as Python, SDL2, FreeType and HarfBuzz, under their own licenses."
platform = f"{_emaki.platform}-{machine()}"
session = process.session
