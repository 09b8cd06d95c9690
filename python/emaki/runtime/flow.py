"""Jumps, calls and labels."""

from __future__ import annotations

import _emaki
from emaki.core import errors
from emaki.core.config import config
from emaki.core.state import process
from emaki.core.stores import store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def label_reached(name: str, jumped: bool) -> None:
    for callback in (config.label_callback, *config.label_callbacks):
        if callback is not None:
            callback(name, jumped)


def python_ran() -> None:
    if not process.initialising:
        for callback in config.python_callbacks:
            callback()


def jump(label: str) -> None:
    raise errors.JumpException(label)


def call(label: str, *args: Any, from_current: bool = False, **kwargs: Any) -> None:
    raise errors.CallException(label, args, kwargs, from_current)


def return_statement(value: Any = None) -> None:
    raise errors.ReturnException(value)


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
