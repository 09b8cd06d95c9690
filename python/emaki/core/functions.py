"""Functions that make functions."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def pure(fn: Any) -> Any:
    """Emaki folds only its own functions, so this has nothing to record."""
    return fn


def partial(function: Any, *args: Any, **kwargs: Any) -> Any:
    import functools
    return functools.partial(function, *args, **kwargs)


def curry(function: Any) -> Any:
    return partial(partial, function)
