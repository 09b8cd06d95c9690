"""The `build` namespace, in which a game describes its distributions for `emaki pack`. See docs/packing.md."""

from __future__ import annotations

import os

from emaki.core import errors
from emaki.core.config import config
from emaki.persistence.state import storage
from emaki.runtime.rollback.tracking import NoRollback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MANIFEST = "emaki_pack.json"
MANIFEST_FORMAT = 1


def idle_settings() -> dict[str, Any]:
    """Those for other systems, the updater and stores, with their defaults."""
    return dict(
        dict.fromkeys(("google_play_key", "google_play_salt", "itch_project")), allow_integrated_gpu=True,
        android_permissions=[], change_icon_i686=True, game_only_update=False, include_i686=True,
        include_old_themes=True, include_update=False, itch_channels={}, mac_info_plist={}, update_formats=["rpu"])


def _words(names: Any) -> list[str]:
    return names.split() if isinstance(names, str) else list(names or ())


class Build(NoRollback):
    """A game may set any name."""

    def __init__(self) -> None:
        self.name: str | None = None
        self.directory_name = self.executable_name = self.version = self.display_name = self.name
        self.destination = "{directory_name}-dists"
        self.exclude_empty_directories = True
        self.time: float | None = None
        self.info: dict[str, Any] = {}
        self.packages: list[dict[str, Any]] = []
        self._rules: list[tuple[str, list[str]]] = []
        self._archives = {"archive": ["all"]}
        self._executables: list[str] = []
        vars(self).update(idle_settings())

    def classify(self, pattern: str, file_list: Any) -> None:
        self._rules.append((pattern, _words(file_list)))

    def remove(self, pattern: str) -> None:
        self._rules = [rule for rule in self._rules if rule[0] != pattern]

    def clear(self) -> None:
        self._rules = []

    def archive(self, name: str, file_list: Any = "all") -> None:
        self._archives[name] = _words(file_list)

    def executable(self, pattern: str) -> None:
        self._executables.append(pattern)

    def package(self, name: str, format: str, file_lists: Any, description: Any = None, *args: Any,
                **options: Any) -> None:
        self.packages.append(dict(name=name, formats=_words(format), file_lists=_words(file_lists),
                                  description=description or name))

    def documentation(self, pattern: str) -> None:
        """Only a Macintosh application treats documentation apart."""

    def classify_renpy(self, pattern: str, file_list: Any) -> None:
        """Ren'Py's own files are not packed."""

    def __reduce__(self) -> str:
        return "build"


build = Build()


def read_manifest() -> None:
    """Takes in what `emaki pack` has noted, if it made the game's folder."""
    path = os.path.join(config.basedir, MANIFEST)
    if not os.path.exists(path):
        return
    import json
    config.keep_from_developing()
    try:
        with open(path, "rb") as file:
            manifest = json.load(file)
        if manifest["format"] > MANIFEST_FORMAT:
            raise errors.GameError(f"{MANIFEST}: this game was packed by a later Emaki, {manifest['emaki']}")
        build.time, build.info, storage.folders.unnamed_game = manifest["time"], manifest["info"], manifest["folder"]
    except (ValueError, LookupError, TypeError) as error:
        raise errors.GameError(f"{MANIFEST} is damaged ({error}): unpack the game again") from None
