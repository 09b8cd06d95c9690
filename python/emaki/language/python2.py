"""Rewrites the forms of Python 2 that older games use. Only code that does not compile comes here."""

from __future__ import annotations

import ast
import io
import re
import tokenize
from typing import Iterator

_COMPOUND = frozenset("class def elif else except finally for if try while with".split())
_RAW_UNICODE = r"""\b[uU](?=[rR]["'])"""


def _statements(tokens: list[tokenize.TokenInfo]) -> list[list[tuple[int, tokenize.TokenInfo]]]:
    """The tokens of each simple statement or header, each with its depth in brackets."""
    statements: list[list[tuple[int, tokenize.TokenInfo]]] = [[]]
    depth = 0
    for token in tokens:
        last = statements[-1]
        ends_header = token.string == ":" and depth == 0 and bool(last) and last[0][1].string in _COMPOUND
        if token.type == tokenize.NEWLINE or token.string == ";" or ends_header:
            statements.append([])
        elif token.string.strip() and token.type != tokenize.COMMENT:
            depth -= token.string in (")", "]", "}")
            last.append((depth, token))
            depth += token.string in ("(", "[", "{")
    return [statement for statement in statements if statement]


def _statement_edits(statement: list[tuple[int, tokenize.TokenInfo]]) -> list[tuple[tokenize.TokenInfo, str]]:
    tokens = [token for _, token in statement]
    first, last = tokens[0], tokens[-1]
    commas = [token for depth, token in statement if depth == 0 and token.string == ","]
    if len(tokens) < 2:
        return []
    second = tokens[1]
    if first.string == "print" and second.string == ">>":
        if not commas:
            return [(second, "(file="), (last, last.string + ")")]
        return [(second, "(*(), file="), (commas[0], ", *("), (last, last.string.rstrip(",") + ",))")]
    if first.string in ("print", "exec") and (second.type != tokenize.OP or second.string in ("[", "{", "-")):
        return [(first, first.string + "("), (last, last.string + (" end=' ')" if last.string == "," else ")"))]
    if first.string == "except" and len(commas) == 1:
        return [(commas[0], " as ")]
    if first.string == "raise" and len(commas) == 1:
        return [(commas[0], "("), (last, last.string + ")")]
    return []


def _token_edits(tokens: list[tokenize.TokenInfo]) -> list[tuple[tokenize.TokenInfo, str]]:
    """Whether `<>` and `0777` are one token, or two with nothing between, depends on the version of Python."""
    edits = [(token, "!=") for token in tokens if token.string == "<>"]
    edits += [(token, token.string[1:]) for token in tokens if re.match(_RAW_UNICODE, token.string)]
    edits += [(token, "0o" + token.string) for token in tokens if re.fullmatch("0+[1-7][0-7]*", token.string)]
    for left, right in zip(tokens, tokens[1:]):
        if left.end != right.start:
            continue
        if (left.string, right.string) == ("<", ">"):
            edits += [(left, "!"), (right, "=")]
        elif left.type == tokenize.NUMBER and right.string in ("l", "L"):
            edits.append((right, ""))
        elif re.fullmatch("0+", left.string) and right.type == tokenize.NUMBER:
            edits.append((left, "0o"))
    return edits


def _with_globals_first(source: str) -> str:
    """Python 2 let `global` come anywhere in a function. The names move to its first line that can take them."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, RecursionError):
        return source
    lines = [line.encode() for line in source.split("\n")]
    edits: list[tuple[int, int, int, bytes]] = []
    for function in ast.walk(tree):
        if not isinstance(function, ast.FunctionDef):
            continue
        statements = list(_own_statements(function))
        declared = [each for each in statements if isinstance(each, ast.Global) and each.lineno == each.end_lineno]
        first = next((each for each in statements if not hasattr(each, "body")), None)
        if first is None or not declared:
            continue
        names = ", ".join(dict.fromkeys(name for each in declared for name in each.names))
        edits.append((first.lineno, first.col_offset, first.col_offset, f"global {names}; ".encode()))
        edits += [(each.lineno, each.col_offset, each.end_col_offset or 0, b"pass") for each in declared]
    for line, start, end, text in sorted(edits, reverse=True):
        lines[line - 1] = lines[line - 1][:start] + text + lines[line - 1][end:]
    return b"\n".join(lines).decode()


def _own_statements(node: ast.AST) -> Iterator[ast.stmt]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield child
        if not isinstance(child, (ast.FunctionDef, ast.ClassDef, ast.expr)):
            yield from _own_statements(child)


def _tokens(source: str, starts: list[int]) -> Iterator[tokenize.TokenInfo]:
    # Python 3.14 refuses to read `ur""`, so it is shown `br""`.
    for token in tokenize.generate_tokens(io.StringIO(re.sub(_RAW_UNICODE, "b", source)).readline):
        if token.type == tokenize.STRING:
            start = starts[token.start[0]] + token.start[1]
            yield token._replace(string=source[start:start + len(token.string)])
        elif tokenize.tok_name[token.type] != "FSTRING_MIDDLE":  # That is text, though it may look like code.
            yield token


def rewritten(source: str) -> str:
    """Every line stays where it is."""
    starts = [0, 0]
    for line in source.split("\n"):
        starts.append(starts[-1] + len(line) + 1)
    try:
        tokens = list(_tokens(source, starts))
    except (tokenize.TokenError, SyntaxError):
        return source
    edits = dict(_token_edits(tokens))
    for statement in _statements(tokens):
        for token, text in _statement_edits(statement):
            edits[token] = edits[token] + text.removeprefix(token.string) if token in edits else text
    for token in sorted(edits, key=lambda token: token.start, reverse=True):
        start = starts[token.start[0]] + token.start[1]
        source = source[:start] + edits[token] + source[start + len(token.string):]
    return _with_globals_first(source)
