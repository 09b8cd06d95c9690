"""The questions of the confirm screen, which a game rewords by setting them in `gui` or `layout`."""

from __future__ import annotations

from emaki.core.stores import store_variables
from emaki.core.translatable import _

# Games' translations are keyed by these words.
ARE_YOU_SURE = "Are you sure?"
CONTINUE = "Are you sure you want to continue where you left off?"
DELETE_SAVE = "Are you sure you want to delete this save?"
END_REPLAY = "Are you sure you want to end the replay?"
FAST_SKIP_SEEN = _("Are you sure you want to skip to the next choice?")
FAST_SKIP_UNSEEN = _("Are you sure you want to skip unseen dialogue to the next choice?")
LOADING = "Loading will lose unsaved progress.\nAre you sure you want to do this?"
MAIN_MENU = _("Are you sure you want to return to the main menu?\nThis will lose unsaved progress.")
OVERWRITE_SAVE = "Are you sure you want to overwrite your save?"
QUIT = _("Are you sure you want to quit?")
SLOW_SKIP = _("Are you sure you want to begin skipping?")
# Emaki never asks these two, since a save runs no code.
UNKNOWN_TOKEN, TRUST_TOKEN = "Load a save from another device?", "Trust that device?"


def usual_messages() -> dict[str, str]:
    return {name: words for name, words in globals().items() if name.isupper()}


def as_worded(message: str) -> str:
    """The game's words for one of these questions. Any other message comes back as it is."""
    given = (store_variables(owner).get(name, usual) for name, usual in usual_messages().items() if usual == message
             for owner in ("layout", "gui"))
    return next((words for words in given if words != message), message)
