"""How far a condition is from holding: 0 if it does, and otherwise more for each part that fails, and by how much."""

from __future__ import annotations

import ast
import collections
import operator
from typing import Any, Callable, Sequence

from emaki.core.stores import store

Measure = Callable[[], float]

# Measuring must change nothing, so any other call makes its part of the condition unknown.
_HARMLESS_CALLS = frozenset(("abs", "all", "any", "bool", "count", "endswith", "float", "get", "getattr", "hasattr",
                             "int", "len", "lower", "max", "min", "round", "set", "startswith", "str", "strip", "sum",
                             "upper"))
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt,
    ast.GtE: operator.ge}
_UNKNOWN = 2.0


def _is_harmless(tree: ast.expr) -> bool:
    for node in ast.walk(tree):
        called = node.func if isinstance(node, ast.Call) else None
        name = getattr(called, "id", None) or getattr(called, "attr", None)
        if isinstance(node, ast.NamedExpr) or (called is not None and name not in _HARMLESS_CALLS):
            return False
    return True


def _peek(container: Any, key: Any) -> Any:
    """`container[key]`, which would add a missing key to a `defaultdict`."""
    if isinstance(container, collections.defaultdict) and container.default_factory and key not in container:
        return container.default_factory()
    return container[key]


class _Peeking(ast.NodeTransformer):
    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        if any(isinstance(part, ast.Slice) for part in ast.walk(node.slice)):
            return node
        return ast.Call(ast.Name("_peek"), [node.value, node.slice], [])


def _function(*parts: ast.expr) -> Any:
    source = ", ".join(f"({ast.unparse(_Peeking().visit(part))})" for part in parts)
    return eval(f"lambda _peek: lambda: ({source})", vars(store))(_peek)


def _leaf(tree: ast.expr, wanted: bool) -> Measure:
    if not _is_harmless(tree):
        return lambda: _UNKNOWN
    compare = _COMPARISONS.get(type(tree.ops[0])) if isinstance(tree, ast.Compare) and len(tree.ops) == 1 else None
    read = _function(tree.left, tree.comparators[0]) if compare and isinstance(tree, ast.Compare) else _function(tree)

    def measure() -> float:
        try:
            if compare is None:
                return 0.0 if bool(read()) == wanted else 1.0
            left, right = read()
            if bool(compare(left, right)) == wanted:
                return 0.0
            gap = abs(float(left - right)) if isinstance(left, (int, float)) else 0.0
            return 1 + gap / (gap + 1) if gap < 1e300 else _UNKNOWN
        except Exception:
            return _UNKNOWN

    return measure


def _combined(parts: Sequence[Measure], needs_all: bool) -> Measure:
    if len(parts) == 1:
        return parts[0]
    return (lambda: sum([part() for part in parts])) if needs_all else (lambda: min([part() for part in parts]))


def _measure_of(tree: ast.expr, wanted: bool) -> Measure:
    if isinstance(tree, ast.UnaryOp) and isinstance(tree.op, ast.Not):
        return _measure_of(tree.operand, not wanted)
    if isinstance(tree, ast.BoolOp):
        return _combined([_measure_of(part, wanted) for part in tree.values], isinstance(tree.op, ast.And) == wanted)
    return _leaf(tree, wanted)


def _read(source: str, wanted: bool) -> Measure:
    try:
        return _measure_of(ast.parse(f"({source}\n)", mode="eval").body, wanted)
    except (SyntaxError, RecursionError):
        return lambda: _UNKNOWN


class GateWatch:
    """Follows the distances of some gates, which it knows by number."""

    def __init__(self) -> None:
        self._measures: dict[int, Measure] = {}
        self._last: dict[int, float] = {}

    def add(self, number: int, conditions: Sequence[tuple[str, bool]]) -> float:
        self._measures[number] = _combined([_read(*condition) for condition in conditions], needs_all=True)
        self._last[number] = self.measure(number)
        return self._last[number]

    def drop(self, number: int) -> None:
        del self._measures[number], self._last[number]

    def measure(self, number: int) -> float:
        return self._measures[number]()

    def changes(self) -> dict[int, float]:
        """Each distance that is not what it was at the last call."""
        before, self._last = self._last, {number: measure() for number, measure in self._measures.items()}
        return {number: now for number, now in self._last.items() if now != before[number]}
