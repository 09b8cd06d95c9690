"""Who spoke last and what they said, for `extend` and `renpy.last_say`."""

from __future__ import annotations

from emaki.core.state import definitions
from emaki.core.stores import speaker_named, speakers, store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class LastSay:
    def __init__(self) -> None:
        self.who = last_speaker()
        self.what = store._last_say_what
        self.args = store._last_say_args
        self.kwargs = store._last_say_kwargs


def note_said(who: Any, what: str, args: Any = (), kwargs: Any = None) -> None:
    """A speaker is kept by its name if it has one, since its callbacks may be things that cannot be saved."""
    name = definitions.speaker_names.get(id(who))
    if name is None or speaker_named(name) is not who:
        variables = (speakers() or {}).items(), vars(store).items()
        name = next((name for each in variables for name, value in each if value is who and name[0] != "_"), None)
        if name is not None:
            definitions.speaker_names[id(who)] = name
    store._last_say_who, store._last_say_what, store._last_raw_what = name or who, what, what
    store._last_say_args, store._last_say_kwargs = args, kwargs or {}


def last_speaker() -> Any:
    who = store._last_say_who
    return speaker_named(who) if isinstance(who, str) else who


def last_say() -> LastSay:
    return LastSay()
