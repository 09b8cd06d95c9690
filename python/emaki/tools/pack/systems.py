"""Puts the player for each system in a packed game, under the game's name."""

from __future__ import annotations

import pathlib
import re

import _emaki
from emaki.core.config import config
from emaki.core.errors import GameError
from emaki.lifecycle.build import build
from emaki.tools.pack import engine_files, licenses, linux_player, players, windows_program
from emaki.tools.pack.containers import Contents
from emaki.tools.pack.engine_files import Engine
from emaki.tools.pack.game_files import GameFile

SUFFIXES = dict(linux=".sh", windows=".exe")
# ICU's, for the scripts that have no spaces between their words.
_DICTIONARIES = dict(thaidict="[\u0e00-\u0e7f]", laodict="[\u0e80-\u0eff]", burmesedict="[\u1000-\u109f]",
                     khmerdict="[\u1780-\u17ff]", cjdict="[\u3040-\u9fff]")
_NOT_ON_WINDOWS = re.compile(r'[\\:*?"<>|\0-\x1f]|[ .](/|$)|(^|/)(con|prn|aux|nul|com[1-9]|lpt[1-9])([./]|$)', re.I)


def add_players(contents: Contents, systems: list[str], engine: Engine, files: list[GameFile], name: str,
                base: str) -> None:
    """`base` is the game's folder, from the program's: empty, or with a slash at its end."""
    engine_files.add(contents, is_zipped=True)
    wanted, sources = engine_files.wanted_parts(engine, files), []
    for system in systems:
        player, its_sources = players.parts(system, engine, wanted)
        file_name = name + SUFFIXES[system]
        if system == "linux":
            program = player.take(linux_player.LAUNCHER).replace(b"@GAME@", b"/" + base.encode())
        else:
            program = windows_program.stamped(
                player.take("player.exe"), player.take("player.manifest"), windows_program.games_icons(),
                str(build.display_name or config.name or name), str(build.version or config.version or ""), file_name)
        contents.add_missing(player)
        contents.add(file_name, program, executable=True)
        sources += its_sources
    licenses.add_list(contents, sources)


def add_web_player(contents: Contents, engine: Engine, files: list[GameFile]) -> None:
    engine_files.add(contents, is_zipped=False)  # A page fetches each module when it is needed.
    text = "".join(map(chr, engine_files.characters()))
    dictionaries = [f"dictionary {name}" for name, letters in _DICTIONARIES.items() if re.search(letters, text)]
    player, sources = players.parts("web", engine, engine_files.wanted_parts(engine, files) + dictionaries)
    contents.add_missing(player)
    # A page cannot reach the fonts of the player's system.
    if engine.fallback_font:
        font, terms = pathlib.Path(engine.fallback_font), Contents()
        contents.add("emaki/fonts/fallback", font)
        if f"emaki/fonts/{font.name}" not in contents:
            _emaki.warn(f"the game's fonts lack some of its characters, so this system's {font.name} is packed")
            sources += licenses.add(terms, [font], engine_files.RESOURCES / "pack")
            contents.add_missing(terms)
    licenses.add_list(contents, sources)


def check_names_for_windows(contents: Contents) -> None:
    seen: dict[str, str] = {}
    for name in sorted(contents):
        if _NOT_ON_WINDOWS.search(name):
            raise GameError(f"Windows cannot hold the name {name!r}: rename it, or classify it as None")
        if (other := seen.setdefault(name.lower(), name)) != name:
            raise GameError(f"on Windows {other!r} and {name!r} are one name: rename one, or classify it as None")
