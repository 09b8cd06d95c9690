"""GLSL text to tokens, with its macros expanded: a macro's type is known only where it is used."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

from emaki.core.errors import GameError

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_TOKEN = re.compile(r"(?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)?[fF]?|\d+[eE][-+]?\d+[fF]?|\w+"
                    r"|<<=|>>=|\+\+|--|<<|>>|&&|\|\||\^\^|[-+*/%&|^<>=!]=|\S")
_DIRECTIVE = re.compile(r"\s*#\s*(\w*)\s*(.*)")
_DEFINITION = re.compile(r"(\w+)(?:\(([^)]*)\))?(.*)")
_IN_PYTHON = {"&&": "and", "||": "or", "!": "not", "/": "//"}
_MOST_TOKENS = 200_000


class _Macro(NamedTuple):
    parameters: list[str] | None
    body: list[str]


def _arguments(tokens: Iterator[str], macro: str) -> list[list[str]]:
    """From after the opening bracket."""
    arguments: list[list[str]] = [[]]
    depth = 0
    for token in tokens:
        if depth == 0 and token == ")":
            return arguments
        depth += (token == "(") - (token == ")")
        if depth == 0 and token == ",":
            arguments.append([])
        else:
            arguments[-1].append(token)
    raise GameError(f"the brackets after {macro} are not closed")


class _Preprocessor:
    def __init__(self) -> None:
        self.tokens: list[str] = []
        self._macros = {"GL_ES": _Macro(None, ["1"])}
        self._unexpanded: list[str] = []
        self._branches: list[bool | None] = []  # For each open #if: taken now, not yet (False), or earlier (None).

    def read(self, line: str) -> None:
        if directive := _DIRECTIVE.match(line):
            self.flush()
            self._direct(*directive.groups())
        elif all(self._branches):
            self._unexpanded += _TOKEN.findall(line)

    def flush(self) -> None:
        self.tokens += self._expand(self._unexpanded, frozenset())
        self._unexpanded = []

    def _direct(self, verb: str, rest: str) -> None:
        if verb in ("if", "ifdef", "ifndef"):
            condition = {"if": "", "ifdef": "defined ", "ifndef": "! defined "}[verb] + rest
            self._branches.append(self._holds(condition) if all(self._branches) else None)
        elif verb in ("elif", "else", "endif"):
            if not self._branches:
                raise GameError(f"#{verb} has no #if")
            is_open = self._branches.pop() is False
            if verb != "endif":
                self._branches.append((verb == "else" or self._holds(rest)) if is_open else None)
        elif not all(self._branches):
            return
        elif verb == "define" and (parts := _DEFINITION.match(rest)):
            self._macros[parts[1]] = _Macro(None if parts[2] is None else re.findall(r"\w+", parts[2]),
                                            _TOKEN.findall(parts[3]))
        elif verb == "undef":
            self._macros.pop(rest.strip(), None)
        elif verb not in ("", "extension", "line", "pragma", "version"):
            raise GameError(f"#{verb} {rest}")

    def _holds(self, condition: str) -> bool:
        known = re.sub(r"defined\s*(?:\(\s*(\w+)\s*\)|(\w+))", lambda name: str(int(
            (name[1] or name[2]) in self._macros)), condition)
        # No name is left for Python to look up.
        words = ["0" if token.isidentifier() else _IN_PYTHON.get(token, token)
                 for token in self._expand(_TOKEN.findall(known), frozenset())]
        try:
            return bool(eval(" ".join(words), {"__builtins__": {}}))
        except (ArithmeticError, SyntaxError, TypeError):
            raise GameError(f"#if {condition} cannot be worked out") from None

    def _expand(self, given: list[str], inside: frozenset[str]) -> list[str]:
        expanded: list[str] = []
        tokens = iter(given)
        for token in tokens:
            may_call = token == "(" and expanded and expanded[-1] not in inside
            called = self._macros.get(expanded[-1]) if may_call else None
            if called and called.parameters is not None:
                name = expanded.pop()
                values = dict(zip(called.parameters, (self._expand(each, inside) for each in _arguments(tokens, name))))
                expanded += self._expand([part for word in called.body for part in values.get(word, [word])],
                                         inside | {name})
            elif token in self._macros and self._macros[token].parameters is None and token not in inside:
                expanded += self._expand(self._macros[token].body, inside | {token})
            else:
                expanded.append(token)
            if len(expanded) > _MOST_TOKENS:
                raise GameError(f"it has more than {_MOST_TOKENS} tokens once its macros are expanded")
        return expanded


def tokens_of(source: str) -> list[str]:
    preprocessor = _Preprocessor()
    for line in _COMMENT.sub(" ", source.replace("\\\n", "")).splitlines():
        preprocessor.read(line)
    preprocessor.flush()
    return preprocessor.tokens
