"""What the readers of Python's syntax trees share."""

from __future__ import annotations

import ast
from typing import Any

from emaki.language import python2

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def parse(source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError:
        return ast.parse(python2.rewritten(source))


class Scope:
    def __init__(self, outer: Scope | None, is_function: bool, is_comprehension: bool = False) -> None:
        self.outer = outer
        self.is_function = is_function
        self.is_comprehension = is_comprehension
        self.bound: dict[str, None] = {}
        self.declared: dict[str, bool] = {}  # True for `global`, and False for `nonlocal`.

    def home_of(self, name: str) -> Scope | None:
        """The function that the name belongs to: this one or one around it."""
        if self.declared.get(name):
            return None
        if self.is_function and name in self.bound and name not in self.declared:
            return self
        return self.outer and self.outer.home_of(name)

    def is_local(self, name: str) -> bool:
        return self.home_of(name) is not None

    def outside_comprehensions(self) -> Scope:
        """Where `:=` assigns."""
        return self.outer.outside_comprehensions() if self.is_comprehension and self.outer else self


def is_text(value: Any) -> bool:
    """A lone surrogate has no UTF-8, and names nothing."""
    return isinstance(value, str) and value.encode(errors="replace").decode() == value
