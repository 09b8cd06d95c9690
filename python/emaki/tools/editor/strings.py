"""Strings in a syntax tree, and the expressions that put one together."""

from __future__ import annotations

import ast
import re
from typing import Any, Iterator, NamedTuple

from emaki.tools.checking.syntax import is_text

_LITERAL = re.compile(rb"""#[^\n]*|('{3}|"{3}|'|")(?:\\.|(?!\1).)*\1""", re.DOTALL)


class Pattern(NamedTuple):
    text: str  # With %s for each part that is worked out.
    pieces: list[Any]  # The strings in it.
    joints: list[ast.AST]  # The nodes that join them.


def string_of(node: ast.AST | None) -> str | None:
    return node.value if isinstance(node, ast.Constant) and is_text(node.value) else None


def _filled(node: Any) -> tuple[str, ast.AST] | None:
    """The text of a string, an f-string, a `%` or a `.format()`, and the string that spells it."""
    if isinstance(node, ast.JoinedStr):
        return "".join(string_of(each) or "%s" for each in node.values), node
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == "format":
        text = string_of(node.func.value)
        return None if text is None else (re.sub(r"\{[^{}]*\}", "%s", text), node.func.value)
    literal = node.left if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod) else node
    text = string_of(literal)
    return None if text is None else (text, literal)


def pattern_of(node: Any) -> Pattern | None:
    """None for a node that joins nothing. A sum of numbers has no pieces."""
    if not isinstance(node, (ast.BinOp, ast.JoinedStr, ast.Call)):
        return None
    texts, pieces, joints, pending = [], [], list[ast.AST](), list[ast.AST]([node])
    while pending:
        part = pending.pop()
        if isinstance(part, ast.BinOp) and isinstance(part.op, ast.Add):
            joints.append(part)
            pending += [part.right, part.left]
        elif filled := _filled(part):
            texts.append(filled[0])
            pieces.append(filled[1])
            joints += [] if isinstance(part, ast.Constant) else [part]
        else:
            texts.append("%s")
    return Pattern("".join(texts), pieces, joints) if joints else None


def has_whole_fields(node: ast.AST) -> bool:
    """Whether it is an f-string with `[fields]` that Python leaves as they are."""
    texts = [string_of(each) or "" for each in node.values] if isinstance(node, ast.JoinedStr) else []
    return any("[" in text for text in texts) and all(text.count("[") == text.count("]") for text in texts)


def later_literals(lines: list[bytes], node: Any) -> Iterator[tuple[int, int]]:
    """The line and column of each literal but the first, in a string that is written as several."""
    source = b"\n".join([*lines[node.lineno - 1:node.end_lineno - 1], lines[node.end_lineno - 1][:node.end_col_offset]])
    starts = [found.start() for found in _LITERAL.finditer(source, node.col_offset) if found[1]]
    for start in starts[1:]:
        yield node.lineno + source.count(b"\n", 0, start), start - source.rfind(b"\n", 0, start) - 1
