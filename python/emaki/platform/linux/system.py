"""The user's folders, and the name of the processor."""

from __future__ import annotations

import os

PYTHON_PACKAGES = "/usr/lib/python3/dist-packages"  # Where the system's own package manager puts them.


def _base_folder(variable: str, usual: str) -> str:
    chosen = os.environ.get(variable, "")
    return chosen if os.path.isabs(chosen) else os.path.expanduser(usual)


def user_data_folder() -> str:
    return os.path.join(_base_folder("XDG_DATA_HOME", "~/.local/share"), "emaki")


def user_cache_folder() -> str:
    return os.path.join(_base_folder("XDG_CACHE_HOME", "~/.cache"), "emaki")


def pictures_folder() -> str:
    return os.environ.get("XDG_PICTURES_DIR") or os.path.expanduser("~/Pictures")


def machine() -> str:
    return os.uname().machine
