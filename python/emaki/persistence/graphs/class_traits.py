"""What saving and loading need to know of a class: what its objects are made of, and who says how they are saved."""

from __future__ import annotations

import copyreg
import sys

from emaki.persistence.graphs import naming
from emaki.persistence.state import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, TypeVar

    _Function = TypeVar("_Function", bound=Callable[..., Any])

_DISALLOWS_INSTANCES, _IMMUTABLE, _ON_HEAP = 1 << 7, 1 << 8, 1 << 9
REDUCERS = ("__reduce_ex__", "__reduce__")
NEW_ARGUMENTS = ("__getnewargs_ex__", "__getnewargs__")
HOOKS = (*REDUCERS, *NEW_ARGUMENTS, "__getstate__")
# An object of one of these is its value, which it is made from.
VALUES = (tuple, frozenset, str, bytes, int, float, complex)
# The recorder knows all that an object of one of these holds, so no hook of theirs is needed.
_TRANSPARENT = frozenset("""builtins.object builtins.list builtins.dict builtins.set builtins.bytearray array.array
    collections.deque collections.defaultdict collections.OrderedDict collections.Counter types.SimpleNamespace
    random.Random _random.Random""".split())


def forget() -> None:
    """Before each save and load, since a game may change its classes."""
    storage.graphs.class_traits.clear()


def _remembered(function: _Function) -> _Function:
    def recall(kind: type, *rest: str) -> Any:
        # By address, since a metaclass may compare classes in its own way. The entry keeps the address taken.
        key = function, id(kind), rest
        if key not in storage.graphs.class_traits:
            storage.graphs.class_traits[key] = function(kind, *rest), kind
        return storage.graphs.class_traits[key][0]

    return recall  # type: ignore[return-value]


def full_name(kind: Any) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"


@_remembered
def derives_from(kind: type, name: str) -> Any:
    """The base that has that full name, or None. It spares importing the module."""
    return next((base for base in kind.__mro__ if full_name(base) == name), None)


@_remembered
def native_base(kind: Any) -> Any:
    """The nearest class that is not written in Python, which decides how an object is laid out."""
    while kind.__flags__ & (_ON_HEAP | _IMMUTABLE | _DISALLOWS_INSTANCES) == _ON_HEAP and not isinstance(
            vars(kind).get("__new__"), type(len)):
        kind = kind.__base__
    return kind


@_remembered
def owner_of(kind: type, *names: str) -> Any:
    """The first class in the order of look-up that defines one of the names. None if only `object` does."""
    return next((base for base in kind.__mro__[:-1] if any(name in vars(base) for name in names)), None)


@_remembered
def has_own(kind: type, *hooks: str) -> bool:
    """Whether the game or the engine has defined one of the hooks. That of a named tuple says nothing new."""
    for hook in hooks:
        owner = owner_of(kind, hook)
        if owner and not naming.is_library_class(owner) and not (hook == "__getnewargs__" and "_fields" in vars(owner)):
            return True
    return False


@_remembered
def is_transparent(kind: type) -> bool:
    """Whether its contents, attributes and slots are all that an object has, as far as the library is concerned."""
    native = native_base(kind)
    return (native in VALUES or full_name(native) in _TRANSPARENT) and kind not in copyreg.dispatch_table and all(
        base in VALUES or full_name(base) in _TRANSPARENT or "_fields" in vars(base) or not vars(base).keys() & HOOKS
        for base in kind.__mro__ if naming.is_library_class(base))


def takes_state(kind: type) -> bool:
    """Whether an object's attributes are to be given to its `__setstate__`."""
    owner = owner_of(kind, "__setstate__")
    return owner is not None and full_name(owner) not in _TRANSPARENT


@_remembered
def unsaved_names(kind: type) -> frozenset[str]:
    lists = (vars(base).get("nosave") for base in kind.__mro__)
    return frozenset(name for names in lists if isinstance(names, (list, tuple, set, frozenset)) for name in names)


def is_enum(kind: type) -> bool:
    return "enum" in sys.modules and issubclass(kind, sys.modules["enum"].Enum)


def accepts(function: Any, count: int) -> bool:
    """False only if a Python function cannot be called with that many arguments."""
    if not isinstance(function, type(accepts)):
        return True
    code, takes_any = function.__code__, 0x04
    return bool(code.co_argcount - len(function.__defaults__ or ()) <= count
                and (count <= code.co_argcount or code.co_flags & takes_any)
                and code.co_kwonlyargcount <= len(function.__kwdefaults__ or ()))


def blank(kind: Any, *arguments: Any) -> Any:
    """An empty object, made past any `__new__` or `__init__` that is written in Python.

    `arguments` are the value of a tuple, a number or the like, an array's type code, or a deque's limit."""
    native = native_base(kind)
    made = native.__new__(kind, *arguments)
    if full_name(native) == "collections.deque" and arguments:
        native.__init__(made, (), *arguments)
    return made


def blank_arguments(value: Any) -> tuple[Any, ...]:
    native = native_base(type(value))
    if native in (tuple, frozenset):
        return native(native.__iter__(value)),
    if native in VALUES:
        return native(*native.__getnewargs__(value)),
    field = {"array.array": "typecode", "collections.deque": "maxlen"}.get(full_name(native))
    return (vars(native)[field].__get__(value),) if field else ()
