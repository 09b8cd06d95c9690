"""`SheetHooks` of src/cli/hooks.h."""

from emaki.tools.sheets.dialogue import unknown_character, write_dialogue
from emaki.tools.sheets.game_names import name_of_speaker, text_names
from emaki.tools.sheets.translations import read_translation, write_translation

__all__ = ["name_of_speaker", "read_translation", "text_names", "unknown_character", "write_dialogue",
           "write_translation"]
