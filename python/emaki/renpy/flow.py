"""Jumps, calls and contexts."""

from __future__ import annotations

import _emaki
from emaki import errors, tools
from emaki.config import config
from emaki.renpy import script
from emaki.stores import locate, store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["call", "call_in_new_context", "call_stack_depth", "context", "context_dynamic", "context_nesting_level",
           "dynamic", "full_restart", "get_all_labels", "get_filename_line", "get_return_stack", "has_label",
           "invoke_in_new_context", "jump", "jump_out_of_context", "pop_call", "quit", "return_statement",
           "set_return_stack", "utter_restart", "warp_to_line"]

config_variables = vars(config)
_UNSET = object()
# For each context but the outermost, the values that its own variables had before it.
_contexts: list[dict[str, Any]] = []
# What `quit` and `full_restart` were asked for, until the story has unwound.
leaving: dict[str, Any] = {}


class Context:
    """`renpy.context()`: a game may keep fields on it."""

    _menu = property(lambda self: store._menu or store.main_menu)
    _main_menu = property(lambda self: store.main_menu)


def label_reached(name: str, jumped: bool) -> None:
    for callback in (config.label_callback, *config.label_callbacks):
        if callback is not None:
            callback(name, jumped)


def python_ran() -> None:
    if not script.initialising:
        for callback in config.python_callbacks:
            callback()


def jump(label: str) -> None:
    raise errors.JumpException(label)


def call(label: str, *args: Any, from_current: bool = False, **kwargs: Any) -> None:
    raise errors.CallException(label, args, kwargs, from_current)


def return_statement(value: Any = None) -> None:
    raise errors.ReturnException(value)


def jump_out_of_context(label: str) -> None:
    raise errors.JumpOutException(label) if _contexts else errors.JumpException(label)


def _save_in_quit_slot() -> None:
    if store._quit_slot is not None and not (store.main_menu or store._in_replay):
        store.renpy.save(store._quit_slot, store.save_name)


def full_restart(transition: Any = False, label: str | None = None, target: str | None = None,
                 save: bool = False) -> None:
    if save:
        _save_in_quit_slot()
    if transition is not False:
        leaving["transition"] = transition
    raise errors.FullRestartException()


def warp_to_line(warp_spec: str) -> None:
    from emaki.tools import warp
    warp.restart_at(warp_spec)


def quit(relaunch: bool = False, status: int = 0, save: bool = False) -> None:
    if save:
        _save_in_quit_slot()
    leaving.update(status=int(status), relaunch=relaunch)
    raise errors.QuitException()


def utter_restart(keep_renderer: bool = False) -> None:
    quit(relaunch=True)


def wants_relaunch() -> bool:
    return bool(leaving.get("relaunch"))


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
    _contexts.append({})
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
        for name, value in _contexts.pop().items():
            owner, field = locate(name)
            owner[field] = value
            if value is _UNSET:
                del owner[field]
        _emaki.pop_context()
        tools.keep_showing()


def call_in_new_context(label: str, *args: Any, _clear_layers: Any = True, **kwargs: Any) -> Any:
    def run() -> Any:
        _emaki.run_label(label, args, kwargs)
        return store._return

    return invoke_in_new_context(run, _clear_layers=_clear_layers)


def context() -> Any:
    return store._context


def context_dynamic(*names: str) -> None:
    """Makes variables local to the present context."""
    for name in names if _contexts else ():
        owner, field = locate(name)
        _contexts[-1].setdefault(name, owner.get(field, _UNSET))


def context_nesting_level() -> int:
    return len(_contexts)


def dynamic(*names: str, **values: Any) -> None:
    """Makes variables local to the present call."""
    for name in (*names, *values):
        _emaki.make_dynamic(name)
    vars(store).update(values)


def has_label(name: str) -> bool:
    name = config.label_overrides.get(name, name)
    return isinstance(name, str) and (_emaki.has_label(name) or _emaki.script.describe(name) is not None)


def get_all_labels() -> set[str]:
    return set(_emaki.labels())


def get_filename_line() -> tuple[str, int]:
    return _emaki.current_place()


def call_stack_depth() -> int:
    return _emaki.call_depth()


def pop_call() -> None:
    _emaki.pop_call()


def get_return_stack() -> list[str | None]:
    """None stands for the end of a file, where a call returns again."""
    return list(_emaki.script.return_stack())


def set_return_stack(stack: Any) -> None:
    """The calls that the two stacks start with keep their local variables."""
    old, new = get_return_stack(), list(stack)
    while old != new[:len(old)]:
        old.pop()
        pop_call()
    for name in new[len(old):]:
        if name is not None:
            _emaki.script.push_return(name)
