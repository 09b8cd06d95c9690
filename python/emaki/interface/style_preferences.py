"""Choices of the player's that set style properties."""

from __future__ import annotations

import _emaki
from emaki.core.action import StockAction
from emaki.core.state import definitions
from emaki.graphics.style import name_of
from emaki.persistence.shared.persistent import persistent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _alternatives(preference: str) -> dict[str, list[tuple[str, str, Any]]]:
    if preference not in definitions.style_preferences:
        raise LookupError(f"there is no style preference {preference!r}")
    return definitions.style_preferences[preference]


def register_style_preference(preference: str, alternative: str, style: Any, property: str, value: Any) -> None:
    alternatives = definitions.style_preferences.setdefault(preference, {})
    alternatives.setdefault(alternative, []).append((name_of(style), property, value))


def get_style_preference(preference: str) -> str:
    chosen: str = (persistent._style_preferences or {}).get(preference, "")
    return chosen if chosen in _alternatives(preference) else next(iter(_alternatives(preference)))


def set_style_preference(preference: str, alternative: str) -> None:
    if alternative not in _alternatives(preference):
        raise LookupError(f"the style preference {preference!r} has no alternative {alternative!r}")
    persistent._style_preferences = (persistent._style_preferences or {}) | {preference: alternative}
    apply_style_preferences()
    _emaki.restart()


def apply_style_preferences() -> None:
    for preference, alternatives in definitions.style_preferences.items():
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
