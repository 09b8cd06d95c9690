"""The names by which a save holds classes, functions and modules that are not the engine's."""

from __future__ import annotations

import sys

from emaki.core import lazy
from emaki.core.state import namespaces
from emaki.runtime.rollback.records import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ENGINE_PACKAGES = ("emaki", "_emaki", "pygame", "pygame_sdl2", "renpy")
# A private module's name may differ in another version of Python, or on another system.
_PUBLIC_MODULES = {"posix": "os", "nt": "os", "posixpath": "os.path", "ntpath": "os.path", "genericpath": "os.path"}


def is_store(module: str) -> bool:
    return module == "store" or module.startswith("store.")


def is_engine_module(module: Any) -> bool:
    return str(module).partition(".")[0] in _ENGINE_PACKAGES


def is_game_module(module: Any) -> bool:
    """Python finds nothing but its own library, the engine and the game."""
    package = str(module).partition(".")[0]
    return isinstance(module, str) and package not in sys.stdlib_module_names and package not in _ENGINE_PACKAGES


def is_game_class(kind: Any) -> bool:
    return isinstance(kind, type) and is_game_module(kind.__module__)


def is_library_class(kind: type) -> bool:
    return not (is_game_module(kind.__module__) or is_engine_module(kind.__module__))


def is_known_by_name(value: Any) -> bool:
    """Whether a save holds a variable that init has set to `value` as that name, and not as a copy."""
    kind = type(value)
    return is_engine_module(kind.__module__) and not issubclass(kind, (str, float, tuple, type))


def defined_variables() -> dict[str, dict[str, Any]]:
    """The stores as init left them: what the story defines is not there when a later run loads the save."""
    return namespaces.after_init or namespaces.every


def find(module: str, name: str) -> Any:
    """Imports the module. Raises Refused."""
    first, *rest = name.split(".")
    try:
        found = defined_variables()[module[len("store."):]][first] if is_store(module) else getattr(
            lazy.load(module), first)
        for part in rest:
            found = getattr(found, part)
    except (ImportError, KeyError, AttributeError):
        raise Refused(f"the game has no {name.rpartition('.')[2]!r} when its init code has run") from None
    return found


def _public_module(module: str) -> str:
    return _PUBLIC_MODULES.get(module) or module.partition("._")[0].removeprefix("_")


def name_of(value: Any, name: str | None = None) -> tuple[str, str] | None:
    """The module and the name under which `find` gives `value`, if that is the one that it bears."""
    module, name = getattr(value, "__module__", None), name or getattr(value, "__qualname__", None)
    if not isinstance(module, str) or not isinstance(name, str) or "<" in name or is_engine_module(module):
        return None
    homes = [module] if is_game_module(module) else [_public_module(module), module]
    for home in (home for home in homes if home in sys.modules or home in sys.stdlib_module_names):
        try:
            if find(home, name) is value:
                return home, name
        except Refused:
            continue
    return None
