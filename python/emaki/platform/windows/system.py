"""The user's folders, and the name of the processor."""

from __future__ import annotations

import os

import _emaki

PYTHON_PACKAGES = os.path.dirname(_emaki.program) + "/emaki/python_packages"


def user_data_folder() -> str:
    return os.path.join(os.environ.get("APPDATA") or os.path.expanduser("~/AppData/Roaming"), "emaki")


def user_cache_folder() -> str:
    return os.path.join(os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/AppData/Local"), "emaki")


def pictures_folder() -> str:
    return os.path.expanduser("~/Pictures")


def machine() -> str:
    return "x86_64"
