"""Which of the libraries that the engine loads at first use a game's files need."""

from __future__ import annotations

import os
import re
from typing import Iterator, NamedTuple

import _emaki
from emaki.tools.pack.game_files import GameFile

_START_BYTES = 64
_FFMPEG_SUFFIXES = """.webm .mkv .mka .ogv .avi .mp4 .m4v .mov .mpg .mpeg .ts .flv .wmv .m4a .aac .wma .ac3 .wv .ape
    .tta .caf .au .amr .mpc .spx""".split()
# For a file under another suffix: MP4, Matroska, ASF, FLV, MPEG, raw AAC, AVI and Theora.
_FFMPEG_START = re.compile(rb"....ftyp(?!avi|hei|mif)|\x1a\x45\xdf\xa3|\x30\x26\xb2\x75|FLV\x01|\x00\x00\x01[\xb3\xba]"
                           rb"|\xff[\xf1\xf9]|RIFF....AVI |OggS.*(\x80theora|fishead)", re.DOTALL)
_AVIF_START = re.compile(rb"....ftyp(....)*?avi[fs]", re.DOTALL)


class Needs(NamedTuple):
    ffmpeg: bool
    avif: bool


def _names_and_starts(files: list[GameFile]) -> Iterator[tuple[str, bytes]]:
    for each in files:
        if not each.name.endswith("/"):
            with each.path.open("rb") as file:
                yield each.name, file.read(_START_BYTES)
    if any(each.name.endswith(".rpa") for each in files):
        # An archived file can only be read whole, so its name must do.
        yield from ((name, b"") for name in _emaki.list_files())


def needed_for(files: list[GameFile]) -> Needs:
    ffmpeg = avif = False
    for name, start in _names_and_starts(files):
        suffix = os.path.splitext(name)[1].lower()
        if suffix == ".avif" or _AVIF_START.match(start):
            avif = True
        elif suffix in _FFMPEG_SUFFIXES or _FFMPEG_START.match(start):
            ffmpeg = True
    return Needs(ffmpeg, avif)
