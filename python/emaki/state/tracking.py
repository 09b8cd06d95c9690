"""What belongs to the game's state: the variables that differ from the end of init, and what they reach."""

from __future__ import annotations

import sys

from emaki import stores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # By store and name. A variable that init made and the story deleted is GONE.
    Variables = dict[tuple[str, str], Any]

__all__ = ["MultiRevertable", "NoRollback", "SlottedNoRollback"]

GONE = NotImplemented
# What a tool wants snapshots to hold besides the stores.
other_roots: list[dict[str, Any]] = []
# The rest of Python's library holds locks, files and threads, whose insides must not be turned back.
_PLAIN_LIBRARY_MODULES = ("builtins", "array", "collections", "random", "types")
_NOT_DATA = (type, type(sys), type(lambda: None), type(len), BaseException, staticmethod, classmethod)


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


def read_state(owner: Any) -> Any:
    """It must be immutable, or it would be followed in its turn."""
    return owner.getstate() if hasattr(owner, "getstate") else bytes(owner)


def write_state(owner: Any, states: tuple[Any]) -> None:
    if hasattr(owner, "setstate"):
        owner.setstate(*states)
        return
    del owner[:]
    (owner.extend if isinstance(owner, bytearray) else owner.frombytes)(*states)


def note_end_of_init() -> None:
    stores.after_init.update({name: dict(variables) for name, variables in stores.every.items()})


def _changing() -> dict[str, dict[str, Any]]:
    return {name: variables for name, variables in stores.every.items() if not variables.get("_constant")}


def changing_stores() -> list[dict[str, Any]]:
    return [*_changing().values(), *other_roots]


def store_name(variables: Any) -> str | None:
    """None if it is not a store's dict."""
    return next((name for name, each in stores.every.items() if each is variables), None)


def changes_in(store: str, variables: dict[str, Any]) -> Variables:
    usual = stores.after_init[store]
    changes: Variables = {(store, name): value for name, value in variables.items()
                          if usual.get(name, GONE) is not value and name != "__warningregistry__"}
    return changes | {(store, name): GONE for name in usual.keys() - variables.keys()}


def changed_variables() -> Variables:
    return {key: value for name, variables in _changing().items() for key, value in changes_in(name, variables).items()}


def put_variables(changes: Variables) -> None:
    """Leaves every other variable as init left it."""
    for name, variables in _changing().items():
        usual = stores.after_init[name]
        for added in variables.keys() - usual.keys():
            del variables[added]
        variables.update(usual)
    for (store, name), value in changes.items():
        variables = stores.store_variables(store)
        variables[name] = value
        if value is GONE:
            del variables[name]
