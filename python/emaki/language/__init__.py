"""What `python early` adds to the script language. The scripts are parsed again once it has."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

statement_kinds: dict[str, Any] = {}
custom_warpers: dict[str, Callable[[float], float]] = {}
# For each screen statement, its number of positional arguments and of children: 0, 1, or 2 for many.
screen_statement_shapes: dict[str, tuple[int, int]] = {}


def language_additions() -> tuple[Any, ...]:
    return statement_kinds, custom_warpers, screen_statement_shapes
