"""The `config` namespace."""

from __future__ import annotations

import _emaki
from emaki.core import notice
from emaki.core.config_defaults import config_defaults

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _idle_defaults() -> dict[str, Any]:
    from emaki.core.idle_settings import defaults
    return defaults()


class Config:
    """A game may set any name. Those that Emaki does not use are kept, and reported with their lines."""

    _rolls_back = False
    _on_rename: Any = None

    def __init__(self) -> None:
        self.__dict__.update(config_defaults())
        self.__dict__.update(_known=frozenset(self.__dict__), _idle_lines={}, _reported=False, _is_packed=False)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in (idle := _idle_defaults()) and not name.endswith("_callbacks"):
            raise AttributeError(f"config.{name} is not a setting that Emaki has")
        self._idle_lines.setdefault(name, notice.game_line())
        return self.__dict__.setdefault(name, idle.get(name, []))

    def __setattr__(self, name: str, value: Any) -> None:
        self.__dict__[name] = False if name == "developer" and self._is_packed else value
        if name in ("name", "save_directory") and self._on_rename is not None:
            self._on_rename()
        if name == "script_version":
            from emaki.core.script_version import older_settings
            self.__dict__.update(older_settings(value, self.__dict__))
        if name not in self._known and not name.startswith("_"):
            self._idle_lines[name] = notice.game_line()
            if self._reported and name in self.without_effect():
                notice.warn(f"config.{name} has no effect", code="no_effect")

    def __reduce__(self) -> str:
        return "config"

    def keep_from_developing(self) -> None:
        """A packed game is not in developer mode, whatever its scripts say."""
        self.__dict__.update(_is_packed=True, developer=False)

    def without_effect(self) -> dict[str, str]:
        """Where the game has changed each setting that Emaki does not use."""
        idle = _idle_defaults() if self._idle_lines else {}
        return {name: line for name, line in sorted(self._idle_lines.items())
                if self.__dict__[name] != idle.get(name, [] if name.endswith("_callbacks") else self)}

    def report(self) -> None:
        """At the end of init. A later change is reported as it is made."""
        self._reported = True
        if unused := [f"{name} ({line})" for name, line in self.without_effect().items()]:
            _emaki.warn("these config variables have no effect: " + ", ".join(unused), code="no_effect")


config = Config()
