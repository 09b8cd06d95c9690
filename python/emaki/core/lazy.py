"""Names whose modules are loaded at their first use, so that they cost other games no time at the start."""

from __future__ import annotations

import sys

from emaki.core import stores
from emaki.core.state import namespaces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(path: str) -> Any:
    """What "emaki.module:name", or "emaki.module" alone, stands for."""
    module, _, name = path.partition(":")
    __import__(module)
    return getattr(sys.modules[module], name) if name else sys.modules[module]


class LazyClass:
    """Stands in for a class or a function: it can be called, inherited from and given to `isinstance`."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return load(self._path)(*args, **kwargs)

    def __mro_entries__(self, bases: Any) -> tuple[type]:
        return (load(self._path),)

    def __instancecheck__(self, instance: object) -> bool:
        return isinstance(instance, load(self._path))

    def __subclasscheck__(self, subclass: type) -> bool:
        return issubclass(subclass, load(self._path))

    def __getitem__(self, key: Any) -> Any:
        return load(self._path)[key]

    def __or__(self, other: Any) -> Any:
        return load(self._path) | other

    def __ror__(self, other: Any) -> Any:
        return other | load(self._path)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") and name != "__name__":
            raise AttributeError(name)
        return getattr(load(self._path), name)

    def __getattribute__(self, name: str) -> Any:
        # For a subclass that calls `Base.__init__(self)`.
        return load(self._path).__init__ if name == "__init__" else super().__getattribute__(name)


def classes(module: str, names: str) -> dict[str, Any]:
    return {name: LazyClass(f"{module}:{name}") for name in names.split()}


def namespace(name: str, path: str) -> Any:
    """A named store, which has the attributes of `path` besides what a game sets in it."""
    def find(wanted: str) -> Any:
        if wanted.startswith("_") or not hasattr(load(path), wanted):
            raise AttributeError(f"{name}.{wanted} is not among the names that Emaki has")
        return getattr(load(path), wanted)

    module = stores.namespace(name)
    module.__getattr__ = find
    namespaces.late_names[name] = lambda: {each: find(each) for each in dir(load(path)) if not each.startswith("_")}
    return module
