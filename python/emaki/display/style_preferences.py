"""Choices of the player's that set style properties."""

from __future__ import annotations

import _emaki
from emaki.actions.base import StockAction
from emaki.display.style import name_of
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["StylePreference"]

# By preference and then by alternative: each style, property and value.
_settings: dict[str, dict[str, list[tuple[str, str, Any]]]] = {}


def _alternatives(preference: str) -> dict[str, list[tuple[str, str, Any]]]:
    if preference not in _settings:
        raise LookupError(f"there is no style preference {preference!r}")
    return _settings[preference]


def register_style_preference(preference: str, alternative: str, style: Any, property: str, value: Any) -> None:
    _settings.setdefault(preference, {}).setdefault(alternative, []).append((name_of(style), property, value))


def get_style_preference(preference: str) -> str:
    chosen: str = (store.persistent._style_preferences or {}).get(preference, "")
    return chosen if chosen in _alternatives(preference) else next(iter(_alternatives(preference)))


def set_style_preference(preference: str, alternative: str) -> None:
    if alternative not in _alternatives(preference):
        raise LookupError(f"the style preference {preference!r} has no alternative {alternative!r}")
    store.persistent._style_preferences = (store.persistent._style_preferences or {}) | {preference: alternative}
    apply_style_preferences()
    _emaki.restart()


def apply_style_preferences() -> None:
    for preference, alternatives in _settings.items():
        for style, name, value in alternatives[get_style_preference(preference)]:
            _emaki.add_to_style(style, {name: value})


class StylePreference(StockAction):
    def __init__(self, preference: str, alternative: str) -> None:
        self.preference = preference
        self.alternative = alternative

    def __call__(self) -> None:
        set_style_preference(self.preference, self.alternative)

    def get_selected(self) -> bool:
        return get_style_preference(self.preference) == self.alternative
