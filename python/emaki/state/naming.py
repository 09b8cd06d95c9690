"""The allow-list: what a save may name, and the few functions that loading it may call."""

from __future__ import annotations

import importlib
import os
import sys
import types

from _emaki import state
from emaki import stores
from emaki.config import config
from emaki.display.transform import ATLTransform, Transform

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ENGINE_PACKAGES = ("emaki", "pygame")
# Making one of these does nothing but make it.
_BUILT = {
    "array": "array _array_reconstructor",
    "builtins": "bytearray complex frozenset object range set slice",
    "collections": "ChainMap Counter OrderedDict UserDict UserList UserString defaultdict deque",
    "datetime": "date datetime time timedelta timezone",
    "decimal": "Decimal",
    "fractions": "Fraction",
    "functools": "partial",
    "pathlib": "PurePosixPath PureWindowsPath",
    "random": "Random",
    "re": "_compile",
    "time": "struct_time",
    "types": "SimpleNamespace",
    "uuid": "UUID",
}
_ONLY_NAMED = {
    "builtins": "Ellipsis NotImplemented abs bool bytes dict float int len list max min sorted str sum tuple",
}
_HARMLESS_MODULES = """bisect calendar collections copy datetime decimal fractions functools heapq itertools json math
    pygame random re string time""".split()
_PLAIN_CONTAINERS = (list, dict, set)


class Refused(Exception):
    """Says what a save may not hold, or what the game no longer has."""


def _is_store(module: str) -> bool:
    return module == "store" or module.startswith("store.")


def is_engine_module(module: str) -> bool:
    return module.partition(".")[0] in _ENGINE_PACKAGES


def _is_game_module(module: str) -> bool:
    if _is_store(module):
        return True
    if not all(part.isidentifier() for part in module.split(".")):
        return False
    package = module.partition(".")[0]
    if package in sys.modules:
        return str(getattr(sys.modules[package], "__file__", "")).startswith(config.gamedir + os.sep)
    places = [os.path.join(folder, package) for folder in sys.path if (folder + os.sep).startswith(config.gamedir)]
    return package not in sys.stdlib_module_names and any(
        os.path.isfile(place + ".py") or os.path.isfile(os.path.join(place, "__init__.py")) for place in places)


def is_game_class(kind: Any) -> bool:
    return isinstance(kind, type) and _is_game_module(kind.__module__)


def is_built(maker: Any) -> bool:
    """Whether it is a library's, and may be called."""
    return getattr(maker, "__qualname__", None) in _BUILT.get(getattr(maker, "__module__", ""), "").split()


def _variables_of(module: str) -> dict[str, Any]:
    """A store is taken as init left it: what the story defines is not there when a later run loads the save."""
    if not _is_store(module):
        return vars(importlib.import_module(module))
    return (stores.after_init or stores.every).get(module[len("store."):], {})


def find(module: str, name: str) -> Any:
    if name in f"{_BUILT.get(module, '')} {_ONLY_NAMED.get(module, '')}".split():
        return getattr(importlib.import_module(module), name)
    if not (is_engine_module(module) or _is_game_module(module)):
        raise Refused(f"{module}.{name} is not among the things that a save may hold")
    first, *rest = name.split(".")
    try:
        found = _variables_of(module)[first]
        for part in rest:
            found = getattr(found, part) if isinstance(found, type) and not part.startswith("__") else None
    except (ImportError, KeyError, AttributeError):
        raise Refused(f"the game has no {name.rpartition('.')[2]!r} when its init code has run") from None
    # A module's imports are not its own.
    home = (found if isinstance(found, (type, types.FunctionType)) else type(found)).__module__
    if not (is_engine_module(home) or _is_game_module(home)):
        raise Refused(f"{module}.{name} is not among the things that a save may hold")
    return found


def is_known_by_name(value: Any) -> bool:
    """Whether a save holds a variable that init has set to `value` as that name, and not as a copy."""
    return is_engine_module(type(value).__module__) and not isinstance(value, (str, float, tuple, type))


# Saves hold the names of the functions below.

def left_out() -> None:
    return None


def defined(store: str, name: str) -> Any:
    """A character, a transform or the like, as the game defines it now. None if it is gone."""
    value = stores.after_init.get(store, {}).get(name)
    return value if is_known_by_name(value) else None


def module(name: str) -> Any:
    if _is_store(name):
        return stores.namespace(name[len("store."):])
    if name not in _HARMLESS_MODULES and not is_engine_module(name) and not _is_game_module(name):
        raise Refused(f"the module {name} is not among the things that a save may hold")
    return importlib.import_module(name)


def method(owner: Any, name: str) -> Any:
    kind = owner if isinstance(owner, type) else type(owner)
    library = kind is not owner and (kind in _PLAIN_CONTAINERS or is_built(kind))
    if name.startswith("__") or not (library or is_game_class(kind) or is_engine_module(kind.__module__)):
        raise Refused(f"the method {name!r} is not among the things that a save may hold")
    if not callable(getattr(kind, name, None)):
        raise Refused(f"the class {kind.__name__} has no method {name!r}")
    return getattr(owner, name)


def atl(key: Any) -> Any:
    """The block of ATL as the game has it now; a transform that does nothing if it is gone."""
    return state.find_atl(key) or Transform()


ATL_FIELDS = frozenset(vars(ATLTransform(0))) - {"_kind", "_children", "_properties", "_given"}
HELPERS = (left_out, defined, module, method, atl)
