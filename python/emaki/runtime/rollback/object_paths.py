"""Paths of keys, indices and attributes, by which an object is found again when its holder has been made anew."""

from __future__ import annotations

from _emaki import state
from emaki.runtime.rollback import records, tracking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator

    # Each step is a way of holding, and a key or an index.
    Path = tuple[tuple[int, Any], ...]

ATOMS = (type(None), bool, int, float, str, bytes)
_KEYED = (records.DICT, records.ORDERED_DICT, records.ATTRIBUTES, records.SLOTS)
_IN_TUPLE = -1


def is_mutable(value: Any) -> bool:
    """Whether rollback restores what it holds."""
    return type(value) not in ATOMS and bool(state.holdings_of(type(value))) and tracking.rolls_back(type(value))


def _children(value: Any, view: state.View | None) -> Iterator[tuple[tuple[int, Any], Any]]:
    if issubclass(type(value), tuple):
        yield from (((_IN_TUPLE, index), child) for index, child in enumerate(tuple.__iter__(value)))
    for holding in state.holdings_of(type(value)) if is_mutable(value) else ():
        if holding in _KEYED:
            row = state.row_of(value, holding, view)
            yield from (((holding, key if type(key) in ATOMS else (index,)), child)
                        for index, (key, child) in enumerate(zip(row[::2], row[1::2])))
        elif holding in (records.LIST, records.DEQUE, records.SET):
            yield from (((holding, index), child) for index, child in enumerate(state.row_of(value, holding, view)))


def walk(root: Any, most: int, enters: Callable[[Any], bool] = lambda _: True,
         view: state.View | None = None) -> Iterator[tuple[Path, Any]]:
    """The mutable objects that `root` reaches, itself included, nearest first. It looks at `most` values at most."""
    pending: list[tuple[Path, Any]] = [((), root)]
    seen = {id(root)}
    for path, value in pending:
        if not enters(value):
            continue
        if is_mutable(value):
            yield path, value
        for step, child in _children(value, view) if most > 0 else ():
            if (most := most - 1) < 0:
                break
            if type(child) not in ATOMS and id(child) not in seen:
                seen.add(id(child))
                pending.append(((*path, step), child))


def follow(root: Any, path: Path) -> Any:
    """None if nothing mutable is there."""
    for wanted in path:
        root = next((child for step, child in _children(root, None) if step == wanted), None)
    return root if is_mutable(root) else None


def contents_of(value: Any) -> tuple[tuple[int, tuple[Any, ...]], ...]:
    """What `state.refill` needs to make it as it is now."""
    return tuple((holding, state.row_of(value, holding, None)) for holding in state.holdings_of(type(value)))
