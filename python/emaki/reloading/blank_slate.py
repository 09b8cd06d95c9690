"""What init code finds when it first runs, kept so that it can run again."""

from __future__ import annotations

import sys

from emaki import gui, language, reloading, smooth_changes, stores
from emaki.build import build
from emaki.config import config
from emaki.dialogue import say
from emaki.display import style_preferences
from emaki.interface import look, sliding
from emaki.keymap import Keysyms
from emaki.language import screen_statements
from emaki.renpy import screens, script, translation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# These say what is going on now.
_LIVE = ("cur_props", "_closing", "skipping", "savedir")
_kept: list[tuple[dict[str, Any], dict[str, Any]]] = []


def _copy(value: Any) -> Any:
    kind = type(value)
    if kind is dict:
        return {key: _copy(each) for key, each in value.items()}
    return kind(map(_copy, value)) if kind in (list, Keysyms) else set(value) if kind is set else value


def _settings(variables: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in variables.items() if name not in _LIVE and not name.startswith("__")}


def keep() -> None:
    """Before any of the game's code has run."""
    owners = (config, build, look, sliding.pause_screen, sliding.history)
    _kept.extend((variables, _copy(_settings(variables))) for variables in (*map(vars, owners), *stores.every.values()))


def restore(with_language: bool) -> None:
    for variables in (*(variables for variables, _ in _kept), *stores.every.values()):
        for name in _settings(variables):
            del variables[name]
    for variables, settings in _kept:
        variables.update(_copy(settings))
    for name in filter(None, stores.every):
        above, _, last = name.rpartition(".")
        stores.every[above][last] = sys.modules[f"store.{name}"]

    registries: list[Any] = [gui._preferences, gui._variant_functions, say._names, screens._functions,
                             style_preferences._settings, script.module_texts, stores.after_init,
                             smooth_changes.retuned]
    if with_language:
        registries += [*language.language_additions(), screen_statements._registered]
    for registry in registries:
        registry.clear()
    translation.forget_translations()
    for name in reloading.game_modules():
        del sys.modules[name]
    sys.path_importer_cache.clear()
