"""What init code finds when it first runs, kept so that it can run again."""

from __future__ import annotations

import sys

from emaki.core.config import config
from emaki.core.keymap import Keysyms
from emaki.core.state import definitions, namespaces
from emaki.interface import sliding
from emaki.interface.look.contents import main_menu_screen
from emaki.interface.sliding_props import Props
from emaki.lifecycle.build import build
from emaki.runtime import translation
from emaki.tools.reloading import live_reload
from emaki.tools.state import tooling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# These say what is going on now.
_LIVE = ("cur_props", "_closing", "skipping", "savedir")


def _copy(value: Any) -> Any:
    kind = type(value)
    if kind in (dict, Props):
        return kind({key: _copy(each) for key, each in value.items()})
    return kind(map(_copy, value)) if kind in (list, Keysyms) else set(value) if kind is set else value


def _settings(variables: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in variables.items() if name not in _LIVE and not name.startswith("__")}


def keep() -> None:
    """Before any of the game's code has run."""
    owners = (config, build, sliding.pause_screen, sliding.history)
    tooling.reload.blank_slate = [(variables, _copy(_settings(variables)))
                                  for variables in (*map(vars, owners), *namespaces.every.values())]


def restore(with_language: bool) -> None:
    for variables in (*(variables for variables, _ in tooling.reload.blank_slate), *namespaces.every.values()):
        for name in _settings(variables):
            del variables[name]
    for variables, settings in tooling.reload.blank_slate:
        variables.update(_copy(settings))
    for name in filter(None, namespaces.every):
        above, _, last = name.rpartition(".")
        namespaces.every[above][last] = sys.modules[f"store.{name}"]

    main_menu_screen.reset()
    namespaces.after_init.clear()
    definitions.forget(with_language)
    translation.forget_translations()
    for name in live_reload.game_modules():
        del sys.modules[name]
    sys.path_importer_cache.clear()
