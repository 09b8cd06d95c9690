"""Reads from a syntax tree what some Python defines and what it counts on, for src/analysis/python_code.cpp."""

from __future__ import annotations

import __future__
import ast
from typing import Any, Iterator, NamedTuple

from emaki.tools.checking import idle_arguments
from emaki.tools.checking.syntax import COMPREHENSIONS, FUNCTIONS, Scope, is_text, parse

_EXITS = (ast.Return, ast.Raise, ast.Break, ast.Continue)


class Literal(NamedTuple):
    """A string that is a whole positional argument."""

    text: str
    line: int
    column: int
    is_last: bool


class Use(NamedTuple):
    """A variable of the store that is read, with the attributes after it."""

    names: list[str]
    line: int
    column: int
    sets: str | None  # A further attribute, which is assigned.
    literals: list[Literal]  # The strings that its arguments start with.
    idle_arguments: list[str]  # Those that it is called with, and that have no effect.


def _literals(call: ast.Call) -> Iterator[Literal]:
    for argument in call.args:
        if not (isinstance(argument, ast.Constant) and is_text(argument.value)):
            return
        yield Literal(str(argument.value), argument.lineno, argument.col_offset,
                      argument is call.args[-1] and not call.keywords)


def _reachable(node: ast.AST) -> Iterator[ast.AST]:
    """Its children, but for statements that can never run."""
    skipped = None
    if isinstance(node, (ast.If, ast.While, ast.IfExp)) and isinstance(node.test, ast.Constant):
        skipped = "orelse" if node.test.value else "body"
    for field, value in ast.iter_fields(node):
        for child in () if field == skipped else value if isinstance(value, list) else (value,):
            if isinstance(child, ast.AST):
                yield child
            if isinstance(child, _EXITS):
                break


class CodeFacts:
    """`flags` are those of the code object that `source` has compiled to."""

    def __init__(self, source: str, flags: int) -> None:
        self.attributes: list[str] = []  # Those that it assigns.
        self.keywords: list[str] = []  # The names of keyword arguments.
        self.strings: list[str] = []
        self._reads_annotations = not flags & __future__.annotations.compiler_flag
        self._scopes = [Scope(None, is_function=False)]
        self._reads: list[tuple[Use, Scope]] = []
        # Without recursion, since a long sum is a deep tree.
        pending: list[tuple[ast.AST, Scope]] = [(parse(source), self._scopes[0])]
        while pending:
            pending += reversed(self._visit(*pending.pop()))
        self.strings += self.keywords
        self.uses = [use for use, scope in self._reads if not scope.is_local(use.names[0])]
        self.variables = [name for scope in self._scopes for name in scope.bound if not scope.is_local(name)]

    def _open(self, outer: Scope, is_function: bool, is_comprehension: bool = False) -> Scope:
        self._scopes.append(Scope(outer, is_function, is_comprehension))
        return self._scopes[-1]

    def _visit(self, node: Any, scope: Scope) -> list[tuple[ast.AST, Scope]]:
        """Returns what is left to visit of it."""
        if isinstance(node, (ast.Name, ast.Attribute)):
            return self._visit_chain(node, scope, None)
        if isinstance(node, ast.Call):
            self.keywords += [each.arg for each in node.keywords if each.arg]
            return self._visit_chain(node.func, scope, node) + [(each, scope) for each in (*node.args, *node.keywords)]
        if isinstance(node, COMPREHENSIONS):
            inner, first = self._open(scope, True, is_comprehension=True), node.generators[0]
            rest = (first.target, *first.ifs, *(each for each in _reachable(node) if each is not first))
            return [(first.iter, scope), *((each, inner) for each in rest)]
        if isinstance(node, ast.NamedExpr):
            return [(node.value, scope), (node.target, scope.outside_comprehensions())]
        if isinstance(node, ast.AnnAssign) and (scope.is_function or not self._reads_annotations):
            return [(each, scope) for each in (node.value, node.target) if each]
        self._note(node, scope)
        if getattr(node, "type_params", None):
            scope = self._open(scope, True)
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            return self._visit_definition(node, scope)
        return [(each, scope) for each in _reachable(node)]

    def _note(self, node: Any, scope: Scope) -> None:
        if isinstance(node, ast.Constant):
            if is_text(node.value):
                self.strings.append(str(node.value))
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            scope.declared.update(dict.fromkeys(node.names, isinstance(node, ast.Global)))
        elif isinstance(node, ast.alias):
            scope.bound[node.asname or node.name.partition(".")[0]] = None
        elif isinstance(node, ast.ImportFrom):
            self.strings += [each.name for each in node.names]
        elif isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            self._reads.append((Use([node.target.id], node.lineno, node.col_offset, None, [], []), scope))
        # Definitions, `except ... as`, patterns and type parameters.
        elif name := getattr(node, "name", None) or getattr(node, "rest", None):
            scope.bound[getattr(name, "id", name)] = None

    def _visit_definition(self, node: Any, scope: Scope) -> list[tuple[ast.AST, Scope]]:
        inner = self._open(scope, isinstance(node, FUNCTIONS))
        body = {id(each) for each in (node.body if isinstance(node.body, list) else [node.body])}
        children = list(_reachable(node))
        if isinstance(node, FUNCTIONS):
            parameters = [each for each in _reachable(node.args) if isinstance(each, ast.arg)]
            inner.bound.update(dict.fromkeys(each.arg for each in parameters))
            if not self._reads_annotations:
                unread = (node.args, getattr(node, "returns", None))
                children = [each for each in (*node.args.defaults, *node.args.kw_defaults, *children)
                            if each and each not in unread]
        return [(each, inner if id(each) in body else scope) for each in children]

    def _visit_chain(self, node: Any, scope: Scope, call: ast.Call | None) -> list[tuple[ast.AST, Scope]]:
        sets = None
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            if scope.is_function or isinstance(node.ctx, ast.Store):
                scope.bound[node.id] = None
            return []
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            if isinstance(node.ctx, ast.Store):
                sets = node.attr
                self.attributes.append(sets)
            node = node.value
        names: list[str] = []
        while isinstance(node, ast.Attribute):
            names.insert(0, node.attr)
            node = node.value
        if not isinstance(node, ast.Name):
            return [(node, scope)]
        names.insert(0, node.id)
        self._reads.append((Use(names, node.lineno, node.col_offset, sets, list(_literals(call)) if call else [],
                                list(idle_arguments.given_in(call, ".".join(names))) if call else []), scope))
        return []
