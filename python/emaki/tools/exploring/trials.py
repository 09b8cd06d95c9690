"""What the explorer tries besides the moves on offer: languages, menus, saves, and forced moves."""

from __future__ import annotations

import ast
import sys
import types
from typing import Any, Iterator

import _emaki
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.core.state import namespaces
from emaki.core.stores import store
from emaki.interface import sliding
from emaki.interface.actions.control import Call, Jump, Return
from emaki.interface.actions.menu import ShowMenu
from emaki.persistence.graphs import naming
from emaki.persistence.saves import saving
from emaki.runtime.screen_actions import Function
from emaki.runtime.screens import has_screen
from emaki.runtime.translation import change_language, known_languages
from emaki.tools.exploring.play import bookkeeping_names
from emaki.tools.reloading.live_reload import game_modules

_USUAL_MENUS = ("save", "load", "preferences", "history", "about", "help")
# The engine sets these up again for each language, or keeps them apart from saves.
_SETTINGS = ("gui", "audio", "config", "persistent", "build", "character")
_NOT_DATA = (type, types.ModuleType, types.FunctionType, property, staticmethod, classmethod,
             types.MemberDescriptorType)


def choose_language(name: str) -> None:
    change_language(None if name == "None" else name)


def other_languages() -> list[str]:
    return sorted({str(name) for name in (None, *known_languages())} - {str(preferences.language)})


def action_of_move(kind: str, text: str) -> Any:
    if kind == "return":
        return Return(ast.literal_eval(text))
    return Function(saving.save_and_load) if kind == "reload" else dict(menu=ShowMenu, jump=Jump, call=Call)[kind](text)


def menus(with_usual: bool) -> list[tuple[str, bool]]:
    """Each with whether its buttons are worth pressing."""
    if not store._game_menu_screen:
        return []
    items = [] if config.brings_own_look else [action for _, action in sliding.pause_screen.items]
    added = [name for action in items if (name := getattr(action, "screen", None)) not in (None, *_USUAL_MENUS)
             and not (getattr(action, "args", None) or getattr(action, "kwargs", None))]
    usual = (store._game_menu_screen, *_USUAL_MENUS, *["pause"] * (not config.brings_own_look)) if with_usual else ()
    return [(name, is_own or name == "pause") for name in dict.fromkeys((*added, *usual))
            if has_screen(name) and ((is_own := not _emaki.is_stock_screen(name)) or not config.brings_own_look)]


def _data(prefix: str, variables: Any) -> Iterator[tuple[str, Any]]:
    return ((prefix + name, value) for name, value in variables.items()
            if not (name.startswith("_") or isinstance(value, _NOT_DATA) or naming.is_known_by_name(value)))


def _values() -> Iterator[tuple[str, Any, bool]]:
    """Each with whether a save holds it."""
    skipped = bookkeeping_names()
    modules = {name: vars(module) for name, module in game_modules().items()}
    stores = {name: variables for name, variables in namespaces.every.items()
              if name.partition(".")[0] not in _SETTINGS and not name.startswith("_")}
    for owner, variables in (*stores.items(), *modules.items()):
        prefix, defined = owner and owner + ".", namespaces.after_init.get(owner, {})
        for name, value in _data(prefix, variables):
            if name not in skipped and namespaces.stock.get(name, sys) is not value:
                yield name, value, owner in stores and defined.get(name.removeprefix(prefix), sys) is not value
        for name, kind in variables.items():
            if naming.is_game_class(kind) and kind.__name__ == name and not hasattr(kind, "_member_map_"):
                yield from ((*entry, False) for entry in _data(f"{prefix}{name}.", vars(kind)))


def game_values() -> dict[str, Any]:
    return {name: value for name, value, _ in _values()}


def unsaved_values() -> dict[str, Any]:
    return {name: value for name, value, is_saved in _values() if not is_saved}
