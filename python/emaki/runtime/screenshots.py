"""Pictures of the window."""

from __future__ import annotations

import os

import _emaki
from emaki.core.config import config
from emaki.graphics import im

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def screenshot(filename: str) -> bool:
    _emaki.save_screenshot(filename)
    return True


def screenshot_to_bytes(size: Any) -> bytes:
    import tempfile
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "shot.png")
        _emaki.save_screenshot(path)
        width, height = im.size(path)
        scale = min(width / config.screen_width, height / config.screen_height)
        inner = round(config.screen_width * scale), round(config.screen_height * scale)
        picture = im.crop(path, ((width - inner[0]) // 2, (height - inner[1]) // 2, *inner))
        _emaki.save_image(im.scale(picture, *size or inner), path)
        with open(path, "rb") as file:
            return file.read()
