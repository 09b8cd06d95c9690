"""The action that changes the language."""

from __future__ import annotations

from emaki.core.action import StockAction
from emaki.core.preferences import preferences
from emaki.runtime.translation import change_language, known_languages


class Language(StockAction):
    def __init__(self, language: str | None) -> None:
        self.language = language

    def __call__(self) -> None:
        change_language(self.language)

    def get_selected(self) -> bool:
        return bool(preferences.language == self.language)

    def get_sensitive(self) -> bool:
        return self.language is None or self.language in known_languages()
