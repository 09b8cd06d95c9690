"""The questions of the confirm screen, which a game rewords by setting them in `gui` or `layout`."""

from __future__ import annotations

from emaki.stores import store_variables


def usual_messages() -> dict[str, str]:
    from emaki import gui  # It imports the actions that ask them.
    return {name: getattr(gui, name) for name in gui.__all__ if name.isupper()}


def as_worded(message: str) -> str:
    """The game's words for one of these questions. Any other message comes back as it is."""
    given = (store_variables(owner).get(name, usual) for name, usual in usual_messages().items() if usual == message
             for owner in ("layout", "gui"))
    return next((words for words in given if words != message), message)
