"""The `build` namespace, in which a game describes its distributions. Emaki makes none, and only keeps the words."""

from __future__ import annotations

from emaki.state.tracking import NoRollback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FUNCTIONS = ("archive", "classify", "classify_renpy", "clear", "documentation", "executable", "package", "remove")


class Build(NoRollback):
    """A game may set any name."""

    def __init__(self) -> None:
        self.calls: list[tuple[str, tuple[Any, ...], dict[str, Any]]] = []
        vars(self).update(dict.fromkeys(("name", "directory_name", "executable_name", "version", "time")), info={})
        vars(self).update(
            dict.fromkeys(("display_name", "google_play_key", "google_play_salt", "itch_project")),
            allow_integrated_gpu=True, android_permissions=[], change_icon_i686=True, exclude_empty_directories=True,
            destination="{directory_name}-dists", game_only_update=False, include_i686=True, include_old_themes=True,
            include_update=False, itch_channels={}, mac_info_plist={}, packages=[], update_formats=["rpu"])

    def __getattr__(self, name: str) -> Any:
        if name not in _FUNCTIONS:
            raise AttributeError(f"build.{name} has not been set")
        return lambda *args, **kwargs: self.calls.append((name, args, kwargs))

    def __reduce__(self) -> str:
        return "build"


build = Build()
