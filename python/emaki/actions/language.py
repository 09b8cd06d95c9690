"""The action that changes the language."""

from __future__ import annotations

from emaki import renpy
from emaki.actions.base import StockAction

__all__ = ["Language"]


class Language(StockAction):
    def __init__(self, language: str | None) -> None:
        self.language = language

    def __call__(self) -> None:
        renpy.change_language(self.language)

    def get_selected(self) -> bool:
        return bool(renpy.store.preferences.language == self.language)

    def get_sensitive(self) -> bool:
        return self.language is None or self.language in renpy.known_languages()
