"""The action that saves a picture of the window."""

from __future__ import annotations

import os

import _emaki
from emaki import platform
from emaki.core.action import StockAction, run
from emaki.core.config import config
from emaki.core.state import process
from emaki.core.stores import store
from emaki.core.system import emscripten
from emaki.core.translatable import _
from emaki.graphics import im
from emaki.persistence import disk
from emaki.runtime.screens import hide_screen, notify
from emaki.runtime.translation import translate_now


class Screenshot(StockAction):
    """Saves the window's picture in the player's pictures folder, and says where."""

    def __call__(self) -> None:
        hide_screen("notify", immediately=True)
        run(config.pre_screenshot_actions)
        process.after_frame.append(_save_screenshot)
        _emaki.restart()


def _unused_path() -> str:
    game = "".join(letter if letter.isalnum() else " " for letter in config.name).strip() or "Emaki"
    folder = os.path.join(platform.pictures_folder(), game)
    pattern = store._screenshot_pattern or config.screenshot_pattern
    try:
        disk.own_path(folder, pattern % 1)
    except OSError as error:
        _emaki.warn(f"screenshots go to '{folder}', since {error.strerror}")
        pattern = os.path.basename(pattern)
    number = 1
    while os.path.exists(path := os.path.join(folder, pattern % number)):
        number += 1
    return path


def _save_screenshot() -> None:
    from emaki.core.errors import GameError
    path = _unused_path()
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        _emaki.save_screenshot(path)
        if config.screenshot_crop:
            with open(path, "rb") as whole:
                _emaki.save_image(im.crop(im.Data(whole.read(), path), config.screenshot_crop), path)
    except (OSError, GameError) as error:
        _emaki.warn(f"cannot save a screenshot: {error}", code="bad_file", severity="error")
        return _notify(_("Failed to save screenshot as %s."), path)
    if emscripten:
        from emaki.platform.web.page import ask
        ask("offer_file", path)
    if config.screenshot_callback is None:
        return _notify(_("Saved screenshot as %s."), os.path.basename(path) if emscripten else path)
    config.screenshot_callback(path)


def _notify(message: str, path: str) -> None:
    from emaki.core.verbatim import Typed
    notify(Typed(translate_now(message) % path))
