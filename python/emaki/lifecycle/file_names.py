"""Names for pictures in other folders than the usual one."""

from __future__ import annotations

import re

import _emaki
from emaki.core.config import config
from emaki.graphics import im
from emaki.runtime import staging
from emaki.runtime.staging import has_image

_PICTURE = re.compile(r"(.+?)(@[\d.]+)?\.(png|jpe?g|webp|svg|gif|bmp|avif)", re.IGNORECASE)


def _words(stem: str) -> list[str]:
    folder, _, name = stem.rpartition("/")
    if config.images_directory and (folder + "/").startswith(config.images_directory.strip("/") + "/"):
        return name.lower().split()
    return []


def _automatic_words(stem: str) -> list[str]:
    separators = [" ", "/", "_"] if config.automatic_images is True else config.automatic_images or []
    words = re.split("|".join(map(re.escape, separators)), stem) if separators else []
    while words and words[0] in config.automatic_images_strip:
        del words[0]
    return words if len(words) >= config.automatic_images_minimum_components else []


def define_images() -> None:
    """For `config.images_directory` and the older `config.automatic_images`. A name that is taken stays."""
    for path in _emaki.list_files():
        if match := _PICTURE.fullmatch(path):
            for words in (_words(match[1]), _automatic_words(match[1])):
                if words and all(words) and not has_image(words, exact=True):
                    staging.image(words, im.image(path))
