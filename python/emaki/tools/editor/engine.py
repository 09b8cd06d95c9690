"""The engine's own names, as a game with no code of its own has them."""

from __future__ import annotations

import ast
import builtins
import inspect
import sys
import warnings
from typing import Any

import _emaki
from emaki.compat.absent import Absent
from emaki.core import lazy
from emaki.core.stores import store
from emaki.dialogue.character import ADVCharacter
from emaki.graphics import im
from emaki.graphics.transform import Transform

_PUBLIC_WITH_UNDERSCORE = ("_", "__", "___", "_p", "_return", "_preferences", "_in_replay", "_history_list")


def begin() -> None:
    """Waiting for the editor is no endless loop, and an author's escapes are not for this process to warn of."""
    _emaki.script.allow_running(float("inf"))
    warnings.simplefilter("ignore")


def _loaded(value: Any) -> Any:
    return lazy.load(value._path) if type(value) is lazy.LazyClass else value


def find(path: str) -> Any:
    """None if the engine has no such name."""
    root, *attributes = path.split(".")
    found = vars(store).get(root, vars(builtins).get(root))
    for attribute in attributes:
        found = getattr(found, attribute, None)
    return _loaded(found)


def _sort(name: str, value: Any) -> str:
    if inspect.ismodule(value) or name in ("config", "persistent", "preferences", "build"):
        return "store"
    if isinstance(value, ADVCharacter) or name == "extend":
        return "character"
    if isinstance(value, Transform):
        return "transform"
    if inspect.isclass(value):
        return "class"
    if inspect.isroutine(value):
        return "function"
    is_transition = any(word in type(value).__module__ for word in ("transitions", "moves", "motions"))
    return "transition" if is_transition else "variable"


def parameters(value: Any) -> str:
    """In parentheses, without annotations. Empty if they are not known."""
    if not (inspect.isclass(value) or inspect.isroutine(value)):
        return ""
    try:
        found = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return ""
    shown = [each.replace(annotation=each.empty) for each in found]
    shown = [each.replace(default=...) if each.default is not each.empty and "<" in repr(each.default) else each
             for each in shown]
    return str(inspect.Signature(shown)).replace("=Ellipsis", "=...")


def engine_names(owner: str) -> list[tuple[str, str, str]]:
    holder = find(owner) if owner else None
    if holder is None:
        members = {} if owner else vars(builtins) | vars(store)
    else:
        members = {name: getattr(holder, name, None) for name in dir(holder)}
    values = {name: _loaded(value) for name, value in members.items()
              if not name.startswith("_") or name in _PUBLIC_WITH_UNDERSCORE}
    return [(name, _sort(name, value), parameters(value)) for name, value in values.items()
            if not isinstance(value, Absent) and name not in ("TYPE_CHECKING", "annotations")
            and not (owner and inspect.ismodule(value) and value.__name__ in sys.stdlib_module_names)]


def _constant(node: ast.AST) -> Any:
    """Only functions of `im` are called, and they only join strings."""
    if isinstance(node, (ast.Tuple, ast.List)):
        return tuple(map(_constant, node.elts))
    if not isinstance(node, ast.Call):
        return ast.literal_eval(node)
    owner, *names = ast.unparse(node.func).split(".")
    if owner != "im" or names[0] not in im.__all__ or any(name.startswith("_") for name in names):
        raise ValueError
    return find(ast.unparse(node.func))(*map(_constant, node.args),
                                        **{each.arg: _constant(each.value) for each in node.keywords if each.arg})


def picture_of(expression: str) -> str:
    try:
        tree = ast.parse(f"({expression})", mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ""
    # The first string of a ConditionSwitch is a condition.
    conditions = tree.args[::2] if isinstance(tree, ast.Call) and ast.unparse(tree.func).endswith("Switch") else []
    for node in ast.walk(tree):
        try:
            if node not in conditions and isinstance(value := _constant(node), str):
                return str(value)
        except Exception:  # Whatever the function makes of the wrong arguments.
            continue
    return ""
