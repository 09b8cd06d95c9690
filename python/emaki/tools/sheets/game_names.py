"""What sheets need to know of the names in a game."""

from __future__ import annotations

import ast
import builtins

from emaki.core import stores
from emaki.core.config import config
from emaki.core.state import namespaces
from emaki.core.stores import store
from emaki.dialogue.character import ADVCharacter
from emaki.runtime.translation import translate_string


def name_of_speaker(speaker: str, language: str) -> str:
    """A name that only a game in play knows stays a [field]."""
    try:
        character = ast.literal_eval(speaker)
    except (SyntaxError, ValueError):
        character = stores.speaker_named(speaker)
    character = getattr(character, "character", character)
    if isinstance(character, str):
        return translate_string(character, language)
    if not isinstance(character, ADVCharacter) or not isinstance(character.name, (str, type(None))):
        return speaker
    return f"[{character.name}]" if character.dynamic else translate_string(character.name or "", language)


def text_names() -> tuple[list[str], list[str], list[str]]:
    own = [name for name in vars(store) if not name.startswith("_") and name not in vars(builtins)
           and (name in ("config", "gui", "persistent", "renpy") or name not in namespaces.shared_names)]
    return list(config.custom_text_tags), list(config.self_closing_custom_text_tags), own
