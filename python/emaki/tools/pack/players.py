"""Players that were made elsewhere, and are kept as folders in an installed Emaki. docs/packing.md has the format."""

from __future__ import annotations

import json
import math
import pathlib
import sys

import _emaki
from emaki.core.errors import GameError
from emaki.language.script import not_infinite_loop
from emaki.tools.pack import containers, engine_files, licenses, linux_player
from emaki.tools.pack.containers import Contents
from emaki.tools.pack.engine_files import RESOURCES, Engine

_INDEX = "player.json"
_PYTHON = "{}.{}".format(*sys.version_info)
_HOW_TO_GET = dict(windows="Run `./dev windows` in Emaki's clone and install again, or use a release archive.",
                   web="Run `./dev web` in Emaki's clone and install again, or use a release archive.",
                   linux="Use a release archive, which `./dev release` makes in Emaki's clone.")


class StoredPlayer:
    def __init__(self, system: str, engine: Engine) -> None:
        places = (RESOURCES.parent / "players" / system, RESOURCES.parent / f"build-{system}/player")
        folder = next((place for place in places if (place / _INDEX).is_file()), None)
        if folder is None:
            raise GameError(f"this copy of Emaki has no player for {'the web' if system == 'web' else system.title()}, "
                            f"which would be in '{places[0]}'. {_HOW_TO_GET[system]}")
        self._folder, self._engine = folder, engine
        self._index = json.loads((folder / _INDEX).read_bytes())
        if (self._index["emaki"], self._index["python"]) != (engine.version, _PYTHON):
            raise GameError(f"the player in '{folder}' is of Emaki {self._index['emaki']} with Python "
                            f"{self._index['python']}, and this is {engine.version} with {_PYTHON}. "
                            + _HOW_TO_GET[system])

    def _path(self, file: str) -> pathlib.Path:
        """A release runs on one player's files, and has no second copy of those."""
        return self._folder / file if (self._folder / file).exists() else RESOURCES.parents[1] / file

    def parts(self, names: list[str]) -> tuple[Contents, list[str]]:
        """As `linux_player.parts`."""
        contents, sources, other_fonts = Contents(), [], []
        for name in names:
            if part := self._index["parts"].get(name):
                sources += part["sources"]
                for file in part["files"]:
                    contents.add(file, self._path(file), file in self._index["executables"])
            elif name.startswith("font "):
                other_fonts.append(font := engine_files.fonts(self._engine)[name.removeprefix("font ")])
                contents.add("emaki/fonts/" + name.removeprefix("font "), font)
        if other_fonts:
            terms = Contents()
            sources += licenses.add(terms, other_fonts, RESOURCES / "pack")
            contents.add_missing(terms)
        return contents, sources


def parts(system: str, engine: Engine, names: list[str]) -> tuple[Contents, list[str]]:
    is_in_release = (RESOURCES.parent / "players/linux").is_dir()
    if system == _emaki.platform == "linux" and not is_in_release:
        return linux_player.parts(engine, names)
    return StoredPlayer(system, engine).parts(names)


def save_player(engine: Engine, folder: str) -> None:
    """Stores the player for Linux, with the fonts that the game in hand wants. A release runs on its files too."""
    not_infinite_loop(math.inf)
    whole, index = Contents(), {}
    for name in (*linux_player.ALL_PARTS, *(f"font {name}" for name in engine_files.fonts(engine))):
        contents, sources = linux_player.parts(engine, [name])
        index[name] = dict(files=[file for file, entry in contents.items() if entry.source is not None],
                           sources=sources)
        whole.add_missing(contents)
    executables = [file for file, entry in whole.items() if entry.source is not None and entry.mode & 0o100]
    whole.add(_INDEX, json.dumps(dict(emaki=engine.version, python=_PYTHON, parts=index,
                                      executables=executables)).encode())
    containers.write(whole, pathlib.Path(folder), "directory", "", 0)
