"""The libraries that only an author's copy of Emaki has. A game cannot import them, since its players would not."""

from __future__ import annotations

import importlib.util
import sys
from importlib.machinery import PathFinder
from typing import Any

from emaki import platform
from emaki.core.errors import GameError

AUTHORS_LIBRARIES = ("polib", "xlsxwriter")


def load(name: str) -> Any:
    if name not in sys.modules:
        # A release for Linux keeps them with Python's own.
        spec = PathFinder.find_spec(name, [*sys.path, platform.PYTHON_PACKAGES])
        if spec is None or spec.loader is None:
            raise GameError(f"this copy of Emaki lacks the library {name}: install the package python3-{name}")
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]
