"""What belongs to the game's state: the variables that differ from the end of init, and what they reach."""

from __future__ import annotations

import gc
import sys

from _emaki import state
from emaki.core import stores
from emaki.core.python_versions import PYTHONS_VARIABLES
from emaki.core.state import namespaces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # By store and name. A variable that init made and the story deleted is GONE.
    Variables = dict[tuple[str, str], Any]

GONE = NotImplemented
# How the objects of a type are followed, as in src/embed/store_recorder.h.
SPARED, CONTENTS, HELD, CONTENTS_AND_HELD, ITERATOR = range(5)
# The rest of Python's library holds locks, files and threads, whose insides must not be turned back.
_PLAIN_LIBRARY_MODULES = ("builtins", "array", "collections", "random", "types")
_FUNCTION = type(lambda: None)
_NOT_DATA = (type, type(sys), _FUNCTION, type(len), BaseException, staticmethod, classmethod)
# These never change, but hold things that may.
_HOLDERS = frozenset("""function method builtin_function_or_method method-wrapper mappingproxy dict_keys dict_values
    dict_items odict_keys odict_values odict_items partial defaultdict methodcaller itemgetter""".split())
# These give a list of what is left when they are reduced, so they are set back by going through their container again.
_WALKS: dict[str, Any] = {
    "dict_keyiterator": dict.__iter__, "dict_reversekeyiterator": dict.__reversed__,
    "dict_valueiterator": lambda table: iter(dict.values(table)),
    "dict_itemiterator": lambda table: iter(dict.items(table)),
    "dict_reversevalueiterator": lambda table: reversed(dict.values(table)),
    "dict_reverseitemiterator": lambda table: reversed(dict.items(table)),
    "set_iterator": lambda members: _native(members, "__iter__")(members)}
# Once these have ended, they would be reduced to iterators of another type, which could not be set back.
_ENDED = {"str_iterator": (iter, ("\xe9",), 1), "bytes_iterator": (iter, (b"a",), 1),
          "callable_iterator": (iter, (int, 0)),
          "bytearray_iterator": (iter, (bytearray(),), 0), "list_reverseiterator": (reversed, ([],), -1)}


class SlottedNoRollback:
    """Objects of this class keep their contents when the game is rolled back."""

    __slots__ = ()


class NoRollback(SlottedNoRollback):
    """The same, for classes without `__slots__`."""


class MultiRevertable:
    """Ren'Py needs it to roll back a class with several bases. Emaki rolls any class back."""


def rolls_back(kind: type) -> bool:
    if kind.__name__ == "SystemRandom":
        return False  # It has no state to read.
    if issubclass(kind, (SlottedNoRollback, *_NOT_DATA)) or not getattr(kind, "_rolls_back", True):
        return False
    package = str(kind.__module__).partition(".")[0]
    return package in _PLAIN_LIBRARY_MODULES or package not in sys.stdlib_module_names


def tracking_of(kind: type) -> int:
    if kind.__module__ in ("builtins", "itertools", "collections", "_collections", "array") and hasattr(
            kind, "__next__") and "__reduce__" in vars(kind):
        return ITERATOR
    holds = any(base.__name__ in _HOLDERS and base.__module__ in sys.stdlib_module_names for base in kind.__mro__)
    if rolls_back(kind):
        return CONTENTS_AND_HELD if holds else CONTENTS
    return HELD if holds and not issubclass(kind, SlottedNoRollback) else SPARED


def held_by(holder: Any) -> list[Any]:
    if isinstance(holder, dict):
        return [getattr(holder, "default_factory", None)]
    if type(holder) is not _FUNCTION:
        return gc.get_referents(holder)
    package = str(holder.__globals__.get("__name__")).partition(".")[0]
    is_games = package not in sys.stdlib_module_names and package not in ("emaki", "pygame")
    return [holder.__closure__, holder.__defaults__, holder.__kwdefaults__] if is_games else []


def _read_iterator(iterator: Any) -> tuple[Any, Any]:
    """What pickle would keep of it, and the container that it needs for going back."""
    try:
        reduced = iterator.__reduce__()
    except (RuntimeError, TypeError):
        return None, None  # Its container has changed size.
    if reduced[0] is iter and len(reduced) == 2 and reduced[1] in (((),), ("",), ([],)):
        reduced = _ENDED.get(type(iterator).__name__, reduced)
    containers = gc.get_referents(iterator) if type(iterator).__name__ in _WALKS else ()
    return reduced, next((each for each in containers if isinstance(each, (dict, set, frozenset))), None)


def _write_iterator(iterator: Any, noted: tuple[Any, Any]) -> None:
    reduced, container = noted
    if reduced is None or read_state(iterator, noted) is noted:
        return
    if container is not None:
        fresh = _WALKS[type(iterator).__name__](container)
        for _ in range(len(container) - len(reduced[1][0])):
            next(fresh)
    else:
        fresh = reduced[0](*reduced[1])
        if reduced[2:] not in ((), (None,)):
            fresh.__setstate__(reduced[2])
    if state.swap_iterators(iterator, fresh):
        return
    if type(fresh) is type(iterator) and hasattr(iterator, "_take_state"):
        iterator._take_state(fresh)  # One of iterators.py.
    elif reduced[2:] and hasattr(iterator, "__setstate__"):
        iterator.__setstate__(reduced[2])
    elif reduced[0] in (iter, reversed) and len(reduced[1]) == 1 and not reduced[1][0]:
        for _ in iterator:  # One that has ended is reduced to another kind.
            pass


def _native(owner: Any, method: str) -> Any:
    """Past a subclass's own."""
    return next(vars(base)[method] for base in reversed(type(owner).__mro__) if method in vars(base))


def read_state(owner: Any, known: Any) -> Any:
    """Of an iterator, a generator of random numbers or a buffer. It gives `known` itself if that is still so."""
    if hasattr(type(owner), "__next__"):
        now: Any = _read_iterator(owner)
    else:
        now = _native(owner, "getstate")(owner) if hasattr(type(owner), "getstate") else bytes(memoryview(owner))
    try:
        return known if now == known else now
    except Exception:
        return now  # Its items refuse to be compared.


def write_state(owner: Any, noted: Any) -> None:
    if hasattr(type(owner), "__next__"):
        _write_iterator(owner, noted)
    elif hasattr(type(owner), "setstate"):
        # Format 1 holds the state as `random.Random` wraps it.
        _native(owner, "setstate")(owner, noted[1] if len(noted) == 3 else noted)
    else:
        _native(owner, "__delitem__")(owner, slice(None))
        _native(owner, "extend" if isinstance(owner, bytearray) else "frombytes")(owner, bytes(memoryview(noted)))


def note_end_of_init() -> None:
    namespaces.after_init.update({name: dict(variables) for name, variables in namespaces.every.items()})


def changing() -> dict[str, dict[str, Any]]:
    return {name: variables for name, variables in namespaces.every.items() if not variables.get("_constant")}


def changing_stores() -> list[dict[str, Any]]:
    return [*changing().values(), *namespaces.other_roots]


def store_name(variables: Any) -> str | None:
    """None if it is not a store's dict."""
    return next((name for name, each in namespaces.every.items() if each is variables), None)


def changes_in(store: str, variables: dict[str, Any]) -> Variables:
    usual = namespaces.after_init[store]
    changes: Variables = {(store, name): value for name, value in variables.items()
                          if usual.get(name, GONE) is not value and name not in PYTHONS_VARIABLES}
    return changes | {(store, name): GONE for name in usual.keys() - variables.keys()}


def changed_variables() -> Variables:
    return {key: value for name, variables in changing().items() for key, value in changes_in(name, variables).items()}


def put_variables(changes: Variables) -> None:
    """Leaves every other variable as init left it."""
    for name, variables in changing().items():
        usual = namespaces.after_init[name]
        for added in variables.keys() - usual.keys():
            del variables[added]
        variables.update(usual)
    for (store, name), value in changes.items():
        variables = stores.store_variables(store)
        variables[name] = value
        if value is GONE:
            del variables[name]
