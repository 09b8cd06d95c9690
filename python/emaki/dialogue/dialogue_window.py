"""The dialogue window between lines: `window show`, `window hide` and `window auto`."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.preferences import preferences
from emaki.core.stores import store
from emaki.dialogue.state import conversation
from emaki.language.announcing import announce_statement
from emaki.runtime.interaction import with_statement
from emaki.runtime.screens import get_screen, hide_screen, show_screen
from emaki.runtime.staging import get_showing_tags

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


def begin_story() -> None:
    store._window, store._window_auto = config.window == "show", config.window == "auto"


def shown_window() -> None:
    hide_empty()
    conversation.coming.has_window = True


def show(screen: str, /, *args: Any, **arguments: Any) -> None:
    """Shows a screen in place of the empty window."""
    show_screen(screen, *args, **arguments)
    shown = get_screen(arguments.get("_tag") or _emaki.screen_tag(screen) or screen, arguments.get("_layer"))
    shown_window()
    conversation.coming.last = shown


def is_coming() -> bool:
    return conversation.coming.has_window


def last_shown() -> Any:
    return conversation.coming.last


def hide_empty() -> None:
    empty, conversation.coming.empty = conversation.coming.empty, None
    if empty is not None:
        conversation.coming.has_window = False
        if get_screen(empty.tag, empty.layer) is empty:
            hide_screen(empty.tag, empty.layer)


def show_empty(show_it: Callable[[], Any], stays: bool = False) -> None:
    """The window that it shows makes way for a line. Unless it `stays`, it makes way for another empty one too."""
    conversation.coming.last = None
    show_it()
    conversation.coming.has_window, conversation.coming.empty = stays, conversation.coming.last


def usual_empty_window() -> None:
    before_any_line = store._window_is_nvl is None
    if store._window_is_nvl or (before_any_line and isinstance(store.narrator, store.NVLCharacter)):
        store.nvl_show_core()
    else:
        speaker = store.narrator if getattr(store.narrator, "statement_name", None) == "say" else store.adv
        speaker.empty_window()


def keep_open(suppress_overlay: bool, suppress_window: bool) -> None:
    """Shows an empty window if one should be up and no line of dialogue is."""
    if store._window and preferences.show_empty_window and not (suppress_window or conversation.coming.has_window):
        show_empty(config.empty_window or usual_empty_window)


def begin_interaction() -> None:
    conversation.coming.has_window, conversation.coming.last, conversation.coming.empty = False, None, None


def set_open(wanted: bool, transition: Any = ...) -> None:
    if bool(store._window) == wanted:
        return
    if transition is ...:
        transition = config.window_show_transition if wanted else config.window_hide_transition
    if not preferences.show_empty_window:
        transition = None
    if transition is not None:
        with_statement(None)
    store._window = wanted
    if not wanted:
        hide_empty()
    if transition is not None:
        with_statement(transition)


def before(statement: str) -> None:
    """Prepares for a kind of statement, as named in `config.window_auto_show`."""
    announce_statement(statement)
    if statement in store.bubble.clear_retain_statements:
        clear_retain(store.bubble.retain_layer)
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


RETAINED = "_retain"


def clear_retain(layer: str = "screens", prefix: str = RETAINED) -> None:
    for tag in get_showing_tags(layer):
        if tag.startswith(prefix):
            hide_screen(tag, layer)
