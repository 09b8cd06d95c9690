"""The dialogue window between lines: `window show`, `window hide` and `window auto`."""

from __future__ import annotations

import _emaki
from emaki import renpy
from emaki.config import config
from emaki.language.announcing import announce_statement
from emaki.preferences import preferences
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

__all__ = ["_window_hide", "_window_show"]

# To be called when the next interaction has ended.
after_interaction: list[Callable[[], None]] = []


class _Coming:
    """What has been shown for the next interaction."""

    has_window = False
    last: Any = None
    empty: Any = None


def begin_story() -> None:
    store._window, store._window_auto = config.window == "show", config.window == "auto"


def shown_window() -> None:
    hide_empty()
    _Coming.has_window = True


def show(screen: str, /, *args: Any, **arguments: Any) -> None:
    """Shows a screen in place of the empty window."""
    renpy.show_screen(screen, *args, **arguments)
    shown = renpy.get_screen(arguments.get("_tag") or _emaki.screen_tag(screen) or screen, arguments.get("_layer"))
    shown_window()
    _Coming.last = shown


def is_coming() -> bool:
    return _Coming.has_window


def last_shown() -> Any:
    return _Coming.last


def hide_empty() -> None:
    empty, _Coming.empty = _Coming.empty, None
    if empty is not None:
        _Coming.has_window = False
        if renpy.get_screen(empty.tag, empty.layer) is empty:
            renpy.hide_screen(empty.tag, empty.layer)


def show_empty(show_it: Callable[[], Any], stays: bool = False) -> None:
    """The window that it shows makes way for a line. Unless it `stays`, it makes way for another empty one too."""
    _Coming.last = None
    show_it()
    _Coming.has_window, _Coming.empty = stays, _Coming.last


def usual_empty_window() -> None:
    before_any_line = store._window_is_nvl is None
    if store._window_is_nvl or (before_any_line and isinstance(store.narrator, store.NVLCharacter)):
        store.nvl_show_core()
    else:
        speaker = store.narrator if getattr(store.narrator, "statement_name", None) == "say" else store.adv
        speaker.empty_window()


def keep_open() -> None:
    """Shows an empty window if one should be up and no line of dialogue is."""
    if store._window and preferences.show_empty_window and not _Coming.has_window:
        show_empty(config.empty_window or usual_empty_window)


def end_preparation() -> list[Callable[[], None]]:
    """The interaction begins. Returns what is to be called after it."""
    afterwards = list(after_interaction)
    after_interaction.clear()
    _Coming.has_window, _Coming.last, _Coming.empty = False, None, None
    return afterwards


def set_open(wanted: bool, transition: Any = ...) -> None:
    if bool(store._window) == wanted:
        return
    if transition is ...:
        transition = config.window_show_transition if wanted else config.window_hide_transition
    if not preferences.show_empty_window:
        transition = None
    if transition is not None:
        renpy.with_statement(None)
    store._window = wanted
    if not wanted:
        hide_empty()
    if transition is not None:
        renpy.with_statement(transition)


def before(statement: str) -> None:
    """Prepares for a kind of statement, as named in `config.window_auto_show`."""
    announce_statement(statement)
    if statement in store.bubble.clear_retain_statements:
        renpy.clear_retain(store.bubble.retain_layer)
    if statement == "scene":
        store._tag_attributes, store._bubble_places = {}, {}
    elif statement in ("say", "say-nvl", "menu-nvl", "menu-nvl-with-caption"):
        store._window_is_nvl = "nvl" in statement
    if store._window_auto and (statement in config.window_auto_show or statement in config.window_auto_hide):
        set_open(statement in config.window_auto_show)


def window_statement(verb: str, value: Any) -> None:
    if verb == "auto":
        store._window_auto = value is ... or bool(value)
        return
    store._window_auto = verb.startswith("auto")
    set_open(verb.endswith("show"), value)


def _window_show(trans: Any = False, auto: bool = False) -> None:
    window_statement("auto show" if auto else "show", ... if trans is False else trans)


def _window_hide(trans: Any = False, auto: bool = False) -> None:
    window_statement("auto hide" if auto else "hide", ... if trans is False else trans)
