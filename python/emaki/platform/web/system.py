"""The user's folders. What is under /tmp does not outlast the page."""

from __future__ import annotations

PYTHON_PACKAGES = "/emaki/python_packages"


def user_data_folder() -> str:
    return "/saves"


def user_cache_folder() -> str:
    return "/tmp/cache"


def pictures_folder() -> str:
    return "/tmp/pictures"


def machine() -> str:
    return "wasm32"
