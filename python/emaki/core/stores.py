"""The main store, named stores, and the `define` and `default` statements."""

from __future__ import annotations

import sys

from emaki.core.state import namespaces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

store: Any = sys.modules["store"]
store.__path__ = ()


def namespace(name: str) -> Any:
    """The store or special namespace of that name, which is made if need be."""
    if not name:
        return store
    above, _, last = name.rpartition(".")
    if name.partition(".")[0] in namespaces.special:
        return getattr(namespace(above), last) if above else namespaces.special[name]
    if f"store.{name}" not in sys.modules:
        module: Any = type(sys)(f"store.{name}")
        module.__path__ = []
        module.__builtins__ = namespaces.shared_names
        sys.modules[module.__name__] = module
        setattr(namespace(above), last, module)
        namespaces.every[name] = vars(module)
        if namespaces.after_init:
            namespaces.after_init[above][last], namespaces.after_init[name] = module, dict(vars(module))
    return sys.modules[f"store.{name}"]


def store_variables(name: str) -> dict[str, Any]:
    variables: dict[str, Any] = vars(namespace(name))
    return variables


def code_variables(name: str) -> dict[str, Any]:
    """The globals of code that runs in a store, which sees the store's stock names too."""
    variables = store_variables(name)
    if name in namespaces.late_names:
        variables["__builtins__"] = namespaces.shared_names | namespaces.late_names.pop(name)()
    return variables


def locate(name: str) -> tuple[dict[str, Any], str]:
    """The variables that a name such as "shop.sold" is among, and its name there."""
    path, _, field = name.removeprefix("store.").rpartition(".")
    return store_variables(path), field


def speakers() -> dict[str, Any] | None:
    module = sys.modules.get("store.character")
    return vars(module) if module else None


def speaker_named(name: str) -> Any:
    """A name in the `character` store wins. None if there is neither."""
    return (speakers() or {}).get(name) or vars(store).get(name)


def _combined(old: Any, operator: str, value: Any) -> Any:
    if operator == "+=":
        old += value
    else:
        old |= value
    return old


def define(store_name: str, name: str, index: tuple[Any] | None, operator: str, value: Any) -> None:
    owner = namespace(store_name)
    if index is None:
        setattr(owner, name, value if operator == "=" else _combined(getattr(owner, name), operator, value))
    else:
        table = getattr(owner, name)
        table[index[0]] = value if operator == "=" else _combined(table[index[0]], operator, value)


def prepare_default(store_name: str) -> bool:
    """Returns whether the default takes effect during init."""
    namespace(store_name)
    return store_name.partition(".")[0] in namespaces.special


def needs_default(store_name: str, name: str) -> bool:
    if store_name == "persistent":
        return not namespaces.special["persistent"]._hasattr(name)
    if prepare_default(store_name):
        return (store_name, name) not in namespaces.defaulted
    return (store_name, name) not in store._defaults_set


def set_default(store_name: str, name: str, value: Any) -> None:
    setattr(namespace(store_name), name, value)
    # Which of the game's own defaults have been set is part of its state, so that an edit can add one.
    (namespaces.defaulted if prepare_default(store_name) else store._defaults_set).add((store_name, name))


def forget_defaults(keys: list[tuple[str, str]]) -> None:
    """The `default` statements of these stores and names run again."""
    if keys and isinstance(done := vars(store).get("_defaults_set"), set):
        done.difference_update(keys)


def evaluate(source: str) -> Any:
    return eval(source, vars(store))
