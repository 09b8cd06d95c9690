"""The dialogue window between lines: `window show`, `window hide` and `window auto`."""

from __future__ import annotations

import _emaki
from emaki import renpy
from emaki.config import config
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def keep_open() -> None:
    """Shows an empty window if one should be up and no line of dialogue is."""
    if store._window and not renpy.get_screen("say"):
        renpy.show_screen("say", who=None, what="", _transient=True, _layer=config.say_layer,
                          _widget_properties={"window": {"style": "say_window"}})


def set_open(wanted: bool, transition: Any = ...) -> None:
    if bool(store._window) == wanted:
        return
    if transition is ...:
        transition = config.window_show_transition if wanted else config.window_hide_transition
    if transition is not None:
        _emaki.mark_old_scene()
    store._window = wanted
    if not wanted:
        renpy.hide_screen("say")
    if transition is not None:
        renpy.with_statement(transition)


def before(statement: str) -> None:
    """Opens or closes the window for a kind of statement, under `window auto`."""
    if store._window_auto and (statement in config.window_auto_show or statement in config.window_auto_hide):
        set_open(statement in config.window_auto_show)


def window_statement(verb: str, value: Any) -> None:
    if verb == "auto":
        store._window_auto = value is ... or bool(value)
        return
    store._window_auto = verb.startswith("auto")
    set_open(verb.endswith("show"), value)
