"""`emaki pack`: an archive for players. docs/packing.md gives the rules and the format."""

from __future__ import annotations

import json
import math
import os
import pathlib
import re
import signal
import tempfile
import time
from typing import NamedTuple

import _emaki
from emaki.core.config import config
from emaki.core.errors import GameError
from emaki.language.script import not_infinite_loop
from emaki.lifecycle.build import MANIFEST, MANIFEST_FORMAT, Build, build, idle_settings
from emaki.tools.pack import containers, game_files, systems, web_site
from emaki.tools.pack.containers import Contents
from emaki.tools.pack.engine_files import Engine

_USUAL_PACKAGES = [dict(name=name, formats=[kind], file_lists=[*its_systems.split(), "renpy", "all"])
                   for name, kind, its_systems in (("linux", "tar.gz", "linux"), ("win", "zip", "windows"),
                                                   ("pc", "zip", "windows linux"), ("web", "zip", "web"))]
_PACKAGE_FOR = dict(linux="linux", windows="win", web="web")


def _plain(name: object) -> str:
    """Fit to be one part of a path, and to be typed."""
    return re.sub(r'[\s/\\:;*?"<>|\0-\x1f\ud800-\udfff]+', "_", str(name)).strip("._-") or "game"


def _names() -> dict[str, str]:
    name = build.name or config.name or os.path.basename(config.basedir)
    version = _plain(build.version or config.version) if build.version or config.version else ""
    return dict(directory_name=_plain(build.directory_name or f"{name}-{version}"), version=version,
                executable_name=_plain(build.executable_name or name))


def _package(name: str, system: str) -> tuple[list[str], list[str], list[str]]:
    """Its file lists, the systems of its players, and those of its formats that can be written."""
    packages = {package["name"]: package for package in (*_USUAL_PACKAGES, *build.packages)}
    if name not in packages:
        raise GameError(f"there is no package '{name}': this game has {', '.join(map(str, packages))}")
    lists, formats = list(packages[name]["file_lists"]), packages[name]["formats"]
    players = [each for each in _PACKAGE_FOR if each in lists and system in ("", each) and "renpy" in lists]
    if len(players) > 1 and "web" in players:
        players.remove("web")  # A site holds nothing else.
    if "renpy" in lists and not players:
        raise GameError(f"the package '{name}' is not for {system.title()}" if system else
                        f"the package '{name}' is not for Linux, Windows or the web, and Emaki packs for nothing else")
    return lists, players, [each for each in formats if each.removeprefix("bare-") in containers.FORMATS]


def _target(output: str, kind: str, usual_kind: str, stem: str, names: dict[str, str]) -> tuple[pathlib.Path, str]:
    """Where to write, and in which format."""
    if named := next((each for each in containers.FORMATS if output.endswith("." + each)), ""):
        if kind not in ("", named):
            raise GameError(f"'{output}' is no name for the format {kind}")
        return pathlib.Path(output), named
    try:
        folder = output or os.path.join(os.path.dirname(config.basedir), build.destination.format(**names))
    except (LookupError, ValueError):
        raise GameError("build.destination can name only {directory_name}, {executable_name} and {version}") from None
    kind = kind or usual_kind
    return pathlib.Path(folder, stem if kind == "directory" else f"{stem}.{kind}"), kind


def _manifest(engine: Engine, now: int) -> bytes:
    try:
        return json.dumps(dict(format=MANIFEST_FORMAT, emaki=engine.version, folder=os.path.basename(config.basedir),
                               time=now, info=build.info), indent=2).encode() + b"\n"
    except (TypeError, ValueError) as error:
        raise GameError(f"build.info can hold only what JSON can: {error}") from None


def _tell_of_idle_settings() -> None:
    known, idle = vars(Build()), idle_settings()
    names = [f"build.{name}" for name, value in sorted(vars(build).items())
             if (value != idle[name] if name in idle else name not in known and not name.startswith("_"))]
    if names:
        _emaki.warn("these have no effect: " + ", ".join(names), code="no_effect")


def pack(engine: Engine, output: str, kind: str, package: str, system: str) -> None:
    """Each of the strings is empty to leave the choice to the game."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # So that the draft is removed.
    not_infinite_loop(math.inf)
    _tell_of_idle_settings()
    if package:
        return _tell(_pack(engine, output, kind, package, "" if system == "all" else system))
    if system == "all" and output.endswith(tuple("." + each for each in containers.FORMATS)):
        raise GameError(f"--target all makes an archive for each system, so '{output}' must be a folder")
    for each in _PACKAGE_FOR if system == "all" else [system or _emaki.platform]:
        _tell(_pack(engine, output, kind, _PACKAGE_FOR[each], each))


def pack_site(engine: Engine, folder: str) -> str:
    """Returns the folder, within that one, that has the page."""
    return str(_pack(engine, folder, "directory", "web", "web").target)


class _Packed(NamedTuple):
    target: pathlib.Path
    file_count: int
    programs: list[str]


def _tell(packed: _Packed) -> None:
    size = "" if packed.target.is_dir() else f" ({packed.target.stat().st_size / 1e6:.1f} MB)"
    report = f"Packed {packed.file_count} of the game's files into {packed.target}{size}\n"
    if packed.programs:
        report += f"Players start it with {' or '.join(packed.programs)}\n"
    os.write(1, os.fsencode(report))


def _site(engine: Engine, files: list[game_files.GameFile], scratch: pathlib.Path, now: int) -> Contents:
    contents = Contents()
    systems.add_web_player(contents, engine, files)
    contents.add(web_site.GAME_FOLDER + MANIFEST, _manifest(engine, now))
    game_files.add_loose(contents, web_site.GAME_FOLDER, files, scratch)
    return web_site.make_site(contents, scratch, now)


def _for_desktops(engine: Engine, files: list[game_files.GameFile], scratch: pathlib.Path, now: int,
                  players: list[str]) -> Contents:
    # A game with no `game` folder is one, so that its base folder stays that of its scripts.
    base = "game/" if config.basedir == config.gamedir else ""
    contents = Contents()
    if players:
        systems.add_players(contents, players, engine, files, _names()["executable_name"], base)
        contents.add(base + MANIFEST, _manifest(engine, now))
    game_files.add(contents, base, files, scratch)
    if "windows" in players:
        systems.check_names_for_windows(contents)
    return contents


def _pack(engine: Engine, output: str, kind: str, package: str, system: str) -> _Packed:
    names = _names()
    lists, players, formats = _package(package, system)
    usual_kind = formats[0] if formats else "tar.gz"
    stem = f"{names['directory_name']}-{_plain(package)}"
    target, kind = _target(output, kind, usual_kind.removeprefix("bare-"), stem, names)
    if target.is_dir() and not (kind == "directory" and game_files.is_packed(target)):
        raise GameError(f"'{target}' is in the way: it is a folder, and not one that was packed")
    now = int(os.environ.get("SOURCE_DATE_EPOCH") or time.time())
    is_site = players == ["web"]
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=game_files.DRAFT_PREFIX, dir=target.parent) as scratch:
            files = game_files.gather(lists, target)
            contents = (_site(engine, files, pathlib.Path(scratch), now) if is_site
                        else _for_desktops(engine, files, pathlib.Path(scratch), now, players))
            draft = pathlib.Path(scratch, "draft")
            # Hosts look for the page at the top of a zip.
            is_bare = is_site or usual_kind.startswith("bare-")
            containers.write(contents, draft, kind, "" if is_bare else stem + "/", now)
            if target.is_dir():
                target.rename(pathlib.Path(scratch, "old"))
            draft.replace(target)
    except OSError as error:
        raise GameError(f"cannot pack into '{target}': {error}") from None
    programs = ["index.html"] if is_site else [names["executable_name"] + systems.SUFFIXES[each] for each in players]
    return _Packed(target, len(files), programs)
