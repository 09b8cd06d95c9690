"""Contexts: a menu or a replay runs in one of its own, and the story waits meanwhile."""

from __future__ import annotations

import _emaki
from emaki.core import errors
from emaki.core.config import config
from emaki.core.listeners import listeners
from emaki.core.state import process
from emaki.core.stores import locate, store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_UNSET = object()


class Context:
    """`renpy.context()`: a game may keep fields on it."""

    _menu = property(lambda self: store._menu or store.main_menu)
    _main_menu = property(lambda self: store.main_menu)


def jump_out_of_context(label: str) -> None:
    raise errors.JumpOutException(label) if process.contexts else errors.JumpException(label)


def invoke_in_new_context(callable: Any, *args: Any, **kwargs: Any) -> Any:
    """When it returns, the scene and the music are as they were, and the interaction that was under way goes on."""
    restore_loops = _emaki.audio.keep_loops()
    try:
        return in_new_context(callable, *args, **kwargs)
    finally:
        restore_loops(config.fadeout_audio)


def in_new_context(callable: Any, *args: Any, _clear_layers: Any = True, **kwargs: Any) -> Any:
    """The music that it starts plays on, as the main menu's does."""
    _emaki.push_context()
    process.contexts.append({})
    context_dynamic("_window", "_return", "_context")
    fields = vars(store._context)
    store._window, store._context = False, Context()
    vars(store._context).update(fields)
    try:
        for layer in config.context_clear_layers if _clear_layers is True else _clear_layers or ():
            _emaki.clear_layer(layer)
        if config.context_callback is not None:
            config.context_callback()
        return callable(*args, **kwargs)
    except errors.JumpOutException as jump_out:
        raise errors.JumpException(jump_out.label) from None
    finally:
        for name, value in process.contexts.pop().items():
            owner, field = locate(name)
            owner[field] = value
            if value is _UNSET:
                del owner[field]
        _emaki.pop_context()
        for listener in listeners.context_left:
            listener()


def call_in_new_context(label: str, *args: Any, _clear_layers: Any = True, **kwargs: Any) -> Any:
    def run() -> Any:
        _emaki.run_label(label, args, kwargs)
        return store._return

    return invoke_in_new_context(run, _clear_layers=_clear_layers)


def context() -> Any:
    return store._context


def context_dynamic(*names: str) -> None:
    """Makes variables local to the present context."""
    for name in names if process.contexts else ():
        owner, field = locate(name)
        process.contexts[-1].setdefault(name, owner.get(field, _UNSET))


def context_nesting_level() -> int:
    return len(process.contexts)
