"""`emaki screens`: copies the engine's screens into a game."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import Sequence

import _emaki
from emaki.core.config import config
from emaki.interface.look.usual_styles import PARENTS

_RESOURCES = Path(__file__).parents[3] / "resources"
_FILES = ("dialogue", "menus", "saves", "preferences", "help", "notices", "parts")
# A screen, with the comment just above it.
_SCREEN = re.compile(r"^(?:#.*\n)*screen (\w+).*\n(?:(?:[ \t].*)?\n)*", re.MULTILINE)
_HEADER = "# Written by `emaki screens`. Edit it freely, or delete it to get the engine's own back.\n"


def _with_parts(names: Sequence[str], sources: dict[str, str]) -> list[str]:
    wanted = list(dict.fromkeys(names))
    for name in wanted:
        if _emaki.is_stock_screen(name):
            wanted += [used for used in dict.fromkeys(re.findall(r"^\s+use (\w+)", sources[name], re.MULTILINE))
                       if used not in wanted]
    return wanted


def _script(name: str, source: str) -> str:
    links = "".join(f"    style {style} is {parent}\n" for style, parent in PARENTS.get(name, {}).items())
    if links:
        links = f"\n# The styles that a speaker gives it. The game's own statements add to them.\ninit -1:\n{links}"
    return f"{_HEADER}\n{source.rstrip()}\n{links}"


def write_screens(names: Sequence[str]) -> bool:
    sources = {found[1]: found[0] for file in _FILES
               for found in _SCREEN.finditer((_RESOURCES / f"{file}.rpy").read_text("utf-8"))}
    for unknown in (name for name in names if name not in sources):
        hint = _emaki.suggestion(unknown, list(sources)) or f" There are: {', '.join(sources)}."
        print(f"there is no default screen '{unknown}'.{hint}", file=sys.stderr)
        return False
    folder = Path(config.gamedir, "screens")
    for name in _with_parts(names or list(sources), sources):
        path = folder / f"{name}.rpy"
        shown = path.relative_to(config.basedir).as_posix()
        if not _emaki.is_stock_screen(name):
            print(f"kept the game's own {name}")
        elif path.exists() or path.is_symlink():
            print(f"kept {shown}, which is there already")
        else:
            folder.mkdir(exist_ok=True)
            with path.open("x", encoding="utf-8", newline="\n") as file:
                file.write(_script(name, sources[name]))
            print(f"wrote {shown}")
    sys.stdout.flush()
    return True
