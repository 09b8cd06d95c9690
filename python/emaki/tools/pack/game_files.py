"""Which of a game's files are packed, and where: `build.classify`."""

from __future__ import annotations

import functools
import os
import pathlib
import re
from typing import Callable, Iterator, NamedTuple

import _emaki
from emaki.core.config import config
from emaki.core.errors import GameError
from emaki.lifecycle.build import MANIFEST, build
from emaki.tools.pack.containers import Contents, is_utf8, write_rpa

DRAFT_PREFIX = ".emaki-draft-"
SITE_MARK = "emaki_site.json"

# No rule of the game's brings these in.
_NEVER = f"""saves/ game/saves/ game/cache/ old-game/ **.rpyc **.rpymc **.rpyb **/__pycache__/ **/.git **/.hg **/.svn
    **/{DRAFT_PREFIX}*""".split()
# These are left out unless a rule of the game's comes first.
_UNWANTED = """**/.* **/.*/ **~ **.bak **/#*# **/thumbs.db **/desktop.ini tests/screenshots/ project.json android.json
    log.txt errors.txt traceback.txt""".split()
# Of a game that Ren'Py has distributed.
_OF_RENPY = "renpy/ lib/ update/ *.exe *.sh *.py *.app/".split()
_COMPILED_SUFFIXES = {".rpy": ".rpyc", ".rpym": ".rpymc", "_ren.py": ".rpyc"}
_MOST_NAMED = 5


class GameFile(NamedTuple):
    name: str  # From the game's folder. That of a folder ends in a slash.
    path: pathlib.Path
    archive: str = ""


@functools.cache
def _expression(pattern: str) -> re.Pattern[str]:
    parts = re.split(r"(\*\*|\*)", pattern)
    text = "".join({"**": ".*", "*": "[^/]*"}.get(part, re.escape(part)) for part in parts)
    # So that "game/*" does not leave out "game/" itself.
    return re.compile(text[:-1] + "+" if pattern.endswith("*") else text, re.IGNORECASE | re.DOTALL)


def _matches(pattern: str, name: str) -> bool:
    return any(map(_expression(pattern).fullmatch, (name, "/" + name)))


def _covers(pattern: str, name: str) -> bool:
    """Whether it matches the file, or a folder above it."""
    folders = [name[:at + 1] for at, char in enumerate(name) if char == "/"]
    if "*" not in pattern.rpartition("/")[2]:
        folders += [folder[:-1] for folder in folders]
    return any(_matches(pattern, each) for each in (name, *folders))


def is_packed(folder: pathlib.Path) -> bool:
    return any((folder / name).is_file() for name in (MANIFEST, "game/" + MANIFEST, SITE_MARK))


def _tell(what: str, names: list[str]) -> None:
    if names:
        more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
        shown = os.fsencode(", ".join(names[:_MOST_NAMED])).decode(errors="replace")
        _emaki.warn(f"{what}: {shown}{more}")


class _Classifier:
    def __init__(self) -> None:
        of_renpy = _OF_RENPY if os.path.isfile(os.path.join(config.basedir, "renpy/__init__.py")) else []
        self._rules = build._rules + [(pattern, []) for pattern in (*_UNWANTED, *of_renpy)]
        self.kept_scripts: list[str] = []
        self.dropped_scripts: list[str] = []

    def first_rule(self, name: str) -> tuple[str, list[str]]:
        for pattern, lists in self._rules:
            if _matches(pattern, name) if lists else _covers(pattern, name):
                return pattern, lists
        return "**", ["all"]

    def lists_of(self, name: str) -> list[str]:
        pattern, lists = self.first_rule(name)
        suffix = next((each for each in _COMPILED_SUFFIXES if name.endswith(each)), "")
        is_script = suffix and f"{config.basedir}/{name}".startswith(config.gamedir + "/")
        if lists or not is_script or "/." in "/" + name:
            return lists
        # Under Ren'Py such a rule only hides the source, and the compiled script plays.
        if re.search(r"\*(\.rpym?|(_ren)?\.py)$", pattern):
            lists = self.first_rule(name.removesuffix(suffix) + _COMPILED_SUFFIXES[suffix])[1]
        (self.kept_scripts if lists else self.dropped_scripts).append(name)
        return lists


def _walk(folder: pathlib.Path, prefix: str, above: set[pathlib.Path],
          is_wanted: Callable[[str], bool]) -> Iterator[GameFile]:
    """Follows links, but not those that lead back up."""
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        if is_wanted(prefix):
            raise
        return
    for path in paths:
        is_folder = path.is_dir()
        name = prefix + path.name + "/" * is_folder
        if any(_matches(pattern, each) for pattern in _NEVER for each in {name, name.rstrip("/")}):
            continue
        if not is_folder:
            yield GameFile(name, path)
        elif (real := path.resolve()) not in above and not is_packed(path):
            yield GameFile(name, path)
            yield from _walk(path, name, above | {real}, is_wanted)


def gather(package_lists: list[str], target: pathlib.Path) -> list[GameFile]:
    """The files of a package. `target` is where it will be written."""
    root, target = pathlib.Path(config.basedir), target.resolve()
    classifier, files, unreadable = _Classifier(), [], []
    # A folder for packed games holds earlier ones too.
    closed = {root, *root.parents} | ({target.parent} - {pathlib.Path(config.gamedir)})
    for file in _walk(root, "", closed, lambda name: bool(classifier.first_rule(name)[1])):
        is_folder = file.name.endswith("/")
        if is_folder and build.exclude_empty_directories or file.path == target:
            continue
        lists = classifier.lists_of(file.name)
        archive = next((each for each in lists if set(build._archives.get(each, ())) & set(package_lists)), "")
        if not archive and not set(lists) & set(package_lists):
            continue
        if is_folder or file.path.is_file():
            files.append(file._replace(archive=archive))
        else:
            unreadable.append(file.name)
    _tell("Emaki plays scripts from their source, so these are packed all the same", classifier.kept_scripts)
    _tell("these scripts are left out, and the packed game lacks what they define", classifier.dropped_scripts)
    _tell("these are left out, since they are not files or are links to nothing", unreadable)
    outside = [each for each in config.searchpath if not (root / each).resolve().is_relative_to(root)]
    _tell("of these folders of config.searchpath, which are outside the game, only fonts are packed", outside)
    return files


def add(contents: Contents, base: str, files: list[GameFile], scratch: pathlib.Path) -> None:
    """Puts the files under `base`, or in their archives, which are written in `scratch`."""
    archives: dict[str, dict[str, pathlib.Path]] = {}
    for name, path, archive in files:
        packed_name = base + name
        if name.endswith("/"):
            contents.add(packed_name[:-1], None)
        elif (archive and packed_name.startswith("game/") and is_utf8(name) and name.lower() != "params.conf"
              and not name.endswith(".rpa")):
            archives.setdefault(archive, {})[packed_name.removeprefix("game/")] = path
        else:
            is_marked = _emaki.platform != "windows" and os.access(path, os.X_OK)  # There every file is.
            executable = is_marked or any(_matches(pattern, name) for pattern in build._executables)
            contents.add(packed_name, path, executable)
    for archive, members in archives.items():
        if "/" in archive:
            raise GameError(f"build.archive: '{archive}' cannot name an archive, which lies beside the scripts")
        write_rpa(members, scratch / f"{archive}.rpa")
        contents.add(f"game/{archive}.rpa", scratch / f"{archive}.rpa")


def add_loose(contents: Contents, base: str, files: list[GameFile], scratch: pathlib.Path) -> None:
    """With no archives, so that each file can be fetched when it is needed."""
    for name, path, _ in files:
        if not name.endswith(("/", ".rpa")) and is_utf8(name):
            contents.add(base + name, path)
    _tell("these are left out, as their names are not UTF-8", [file.name for file in files if not is_utf8(file.name)])
    folder = base + "game/" * (config.basedir != config.gamedir)
    archives = {file.path for file in files if file.name.endswith(".rpa")}
    for number, name in enumerate(_emaki.list_files()):
        archive = str(_emaki.find_file(name, "")).removesuffix("/" + name)
        if pathlib.Path(archive) in archives and (data := _emaki.read_archived(name, "")) is not None:
            (scratch / f"member-{number}").write_bytes(data)
            contents.add(folder + name, scratch / f"member-{number}")
