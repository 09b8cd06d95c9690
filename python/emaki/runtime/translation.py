"""Languages: which one is in force, what changes with it, and translated strings."""

from __future__ import annotations

import os
import sys

import _emaki
from _emaki import translation as core
from emaki.core import stores
from emaki.core.config import config
from emaki.core.errors import ControlFlow
from emaki.core.listeners import listeners
from emaki.core.preferences import preferences
from emaki.core.stores import store
from emaki.runtime.state import runtime

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CURRENT: Any = object()
_CHINESE = {"tw": "tchinese", "hk": "tchinese", "mo": "tchinese"}
_state = runtime.translation


class LanguageChanged(ControlFlow):
    """Leaves the line or the menu on screen, which then starts again."""


class TranslationInfo:
    def __init__(self, language: str | None, identifier: str, filename: str, linenumber: int,
                 source: list[str]) -> None:
        self.language = language
        self.identifier = identifier
        self.filename = filename
        self.linenumber = linenumber
        self.source = source


def add_strings(language: str, table: dict[str, str]) -> None:
    _state.strings.setdefault(language, {}).update(table)
    _state.translatable.update(table)
    core.use_strings(_state.strings.get(_state.language or "", {}))


def is_translatable(text: Any) -> bool:
    """Whether some language may show `text` otherwise."""
    if isinstance(text, list):
        return any(map(is_translatable, text))
    return bool(_state.translatable) and isinstance(text, str) and (text in _state.translatable or "{#" in text)


def defers_styles() -> bool:
    return bool(config.defer_styles) and not _state.started


def _script_name(file: str) -> str:
    """Relative to the scripts' folder, and never out of it: the name goes on to be one under tl/."""
    name = os.path.relpath(os.path.join(config.basedir, file), config.gamedir).replace(os.sep, "/")
    return os.path.basename(name) if name.startswith("..") else name


def translation_settings() -> tuple[list[str], list[tuple[str, int, str]]]:
    """For `emaki translate`: the speakers to leave out, and the strings that only the game's Python knows of."""
    strings = [(*statement.location, text) for statement in _emaki.script.custom_statements()
               for text in statement.translation_strings()]
    strings += [entry for callback in config.translate_additional_strings_callbacks for entry in callback()]
    return config.translate_ignore_who, [(_script_name(file), line, text) for file, line, text in strings]


def known_languages() -> set[str]:
    return (core.block_languages() | set(_state.strings)) - {""}


def translate_string(s: str, language: str | None = _CURRENT) -> str:
    return core.translate(s) if language is _CURRENT else core.translate_by(_state.strings.get(language or "", {}), s)


def translate_now(s: str) -> str:
    return core.translate(s)


def join_paragraphs(s: str) -> str:
    return core.join_paragraphs(s)


def translate_and_fill(s: str) -> str:
    """`___`, whose brackets see the caller's variables."""
    return _emaki.interpolate(core.translate(s), sys._getframe(1).f_locals)


def get_translation_identifier() -> str | None:
    return core.translation_identifier()


def get_translation_info(identifier: str | None = None, language: str | None = None) -> TranslationInfo | None:
    if identifier is None:
        identifier, language = get_translation_identifier() or "", language or _state.language
    found = core.describe_translation(identifier, language or "")
    return TranslationInfo(language, identifier, *found) if found else None


def locale_to_language(locale: str, region: str) -> str | None:
    """Tries the names that translators use: "pt_br", "pt", "portuguese"."""
    known = {language.lower(): language for language in known_languages()}
    region = region.lower()
    names = [f"{locale}_{region}", locale, core.language_name(locale).lower()]
    if locale == "zh":
        names.insert(1, _CHINESE.get(region, "schinese"))
    return next((known[name] for name in names if name in known), None)


def choose(language: str | None) -> None:
    _state.language = language
    preferences.language = language
    core.set_language(language or "")
    core.use_strings(_state.strings.get(language or "", {}))


def _own_variables(name: str) -> dict[str, Any]:
    """A store's variables, but for those of `default` statements, which belong to the game in progress."""
    return {key: value for key, value in stores.store_variables(name).items()
            if (name, key) not in store._defaults_set}


def _clean_stores() -> None:
    for name, clean in _state.clean_stores.items():
        variables = stores.store_variables(name)
        for key in _own_variables(name).keys() - clean.keys():
            del variables[key]
        variables.update(clean)


def set_up() -> None:
    """Makes the `gui` variables and the styles those of the language."""
    _state.started = True
    _clean_stores()
    _state.clean_stores = {name: _own_variables(name) for name in config.translate_clean_stores}
    store._language_set_up = (_state.language, _state.rebuilds)
    core.set_up_language()
    for listener in listeners.language_set_up:
        listener()
    _emaki.replace_fonts(list(config.font_replacement_map.items()))
    for callback in config.change_language_callbacks:
        callback()
    _emaki.restart()


def forget_translations() -> None:
    """Before init code runs again."""
    _state.strings, _state.translatable, _state.clean_stores, _state.started = {}, set(), {}, False
    _state.rebuilds += 1
    core.use_strings({})


def keep_language_set_up() -> None:
    """A new game, a save or a rollback may have brought variables that were set for another language, or for none."""
    if not _state.started or vars(store).get("_language_set_up") != (_state.language, _state.rebuilds):
        set_up()


def change_language(language: str | None, force: bool = False, rebuild: bool = False) -> None:
    if language is not None and not isinstance(language, str):
        raise TypeError(f"a language is a name or None, not {language!r}")
    changed = language != _state.language
    choose(language)
    if _state.started and (changed or force or rebuild):
        if changed and config.clear_history_on_language_change:
            store._history_list = []
        if changed:
            store.nvl_list = []
        set_up()


def leave_line() -> None:
    raise LanguageChanged


def rebuild_gui(after_defines: list[Any]) -> None:
    if not _state.started:
        return
    _clean_stores()
    _state.rebuilds += 1
    core.redefine_gui()
    for function in after_defines:
        function()
    _state.clean_stores = {}
    set_up()
