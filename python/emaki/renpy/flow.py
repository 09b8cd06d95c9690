"""Jumps, calls and contexts."""

from __future__ import annotations

import _emaki
from emaki import errors
from emaki.config import config
from emaki.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["call", "call_in_new_context", "call_stack_depth", "context_nesting_level", "dynamic", "full_restart",
           "get_all_labels", "get_filename_line", "has_label", "invoke_in_new_context", "jump", "jump_out_of_context",
           "pop_call", "quit", "return_statement"]

_contexts: list[None] = []


def jump(label: str) -> None:
    raise errors.JumpException(label)


def call(label: str, *args: Any, from_current: bool = False, **kwargs: Any) -> None:
    raise errors.CallException(label, args, kwargs, from_current)


def return_statement(value: Any = None) -> None:
    raise errors.ReturnException(value)


def jump_out_of_context(label: str) -> None:
    raise errors.JumpOutException(label) if _contexts else errors.JumpException(label)


def full_restart(transition: Any = False, label: str | None = None, target: str | None = None,
                 save: bool = False) -> None:
    raise errors.FullRestartException()


def quit(relaunch: bool = False, status: int = 0, save: bool = False) -> None:
    raise errors.QuitException()


def invoke_in_new_context(callable: Any, *args: Any, **kwargs: Any) -> Any:
    """Whatever it shows is gone when it returns, and the interaction that was under way goes on."""
    _emaki.push_context()
    _contexts.append(None)
    window = store._window
    store._window = False
    try:
        for layer in config.context_clear_layers:
            _emaki.clear_layer(layer)
        return callable(*args, **kwargs)
    except errors.JumpOutException as leaving:
        raise errors.JumpException(leaving.label) from None
    finally:
        store._window = window
        _contexts.pop()
        _emaki.pop_context()


def call_in_new_context(label: str, *args: Any, **kwargs: Any) -> Any:
    invoke_in_new_context(_emaki.run_label, label, args, kwargs)
    return store._return


def context_nesting_level() -> int:
    return len(_contexts)


def dynamic(*names: str, **values: Any) -> None:
    """Makes variables local to the present call."""
    for name in (*names, *values):
        _emaki.make_dynamic(name)
    vars(store).update(values)


def has_label(name: str) -> bool:
    return _emaki.has_label(name)


def get_all_labels() -> set[str]:
    return set(_emaki.labels())


def get_filename_line() -> tuple[str, int]:
    return _emaki.current_place()


def call_stack_depth() -> int:
    return _emaki.call_depth()


def pop_call() -> None:
    _emaki.pop_call()
