"""The result of an interaction inside a Python block, for giving it again when the block is run again.

A snapshot restores the objects that were there before the block. One that the block has made is made anew by the second
run, so it is found by its path. One that the screen has made is given what it held at the time.
"""

from __future__ import annotations

from _emaki import state
from emaki.runtime.rollback import object_paths, tracking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # The block's objects, each with its path, and the screen's, each with its contents.
    Origins = tuple[tuple[tuple[Any, Any], ...], tuple[tuple[Any, Any], ...]]

_MOST_IN_RESULT = 2_000
_MOST_SEARCHED = 20_000


def _roots(offered: Any) -> tuple[Any, dict[str, Any]]:
    return offered, {".".join(key): value for key, value in tracking.changed_variables().items()}


def origins_of(result: Any, offered: Any) -> Origins | None:
    """`offered` is what the block has handed to the interaction. None if the result needs nothing done."""
    if type(result) in object_paths.ATOMS:
        return None
    new = {id(each): each for _, each in object_paths.walk(result, _MOST_IN_RESULT,
                                                           lambda each: not state.is_recorded(each))}
    found = []
    for path, each in object_paths.walk(_roots(offered), _MOST_SEARCHED) if new else ():
        if new.pop(id(each), None) is not None:
            found.append((each, path))
        if not new:
            break
    made = tuple((each, object_paths.contents_of(each)) for each in new.values())
    return (tuple(found), made) if found or made else None


def recall(offered: Any, result: Any, origins: Origins | None = None) -> Any:
    if origins is None:
        return result
    roots = _roots(offered)
    successors = {id(old): new for old, path in origins[0]
                  if type(new := object_paths.follow(roots, path)) is type(old)}

    def renewed(value: Any) -> Any:
        if isinstance(value, tuple) and (type(value) is tuple or hasattr(value, "_fields")):
            return tuple.__new__(type(value), map(renewed, value))
        return successors.get(id(value), value)

    for owner, contents in origins[1]:
        for holding, row in contents:
            state.refill(owner, holding, renewed(row))
    return renewed(result)
