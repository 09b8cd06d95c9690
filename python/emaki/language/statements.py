"""Creator-defined statements. The parser in src/script lays out their labels and phases."""

from __future__ import annotations

from emaki.core.state import definitions
from emaki.language.announcing import announce_statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from _emaki.script import Line, OpenStatement
    from emaki.language.lexer import Lexer

_MOST_WORDS = 8  # As many as the parser looks at.
_BLOCKS = (False, True, "possible", "script", "script-possible", "atl", "atl-possible")


class StatementKind:
    """The arguments of `register_statement`."""

    def __init__(self, arguments: dict[str, Any]) -> None:
        self.__dict__.update(arguments)

    if TYPE_CHECKING:
        def __getattr__(self, name: str) -> Any: ...


def register_statement(
        name: str, parse: Any = None, lint: Any = None, execute: Any = None, predict: Any = None, next: Any = None,
        scry: Any = None, block: Any = False, init: bool = False, translatable: bool = False, execute_init: Any = None,
        init_priority: int = 0, label: Any = None, warp: Any = None, translation_strings: Any = None,
        force_begin_rollback: bool = False, post_execute: Any = None, post_label: Any = None, predict_all: bool = True,
        predict_next: Any = None, execute_default: Any = None, reachable: Any = None) -> None:
    if block not in _BLOCKS:
        raise ValueError(f"block must be one of {_BLOCKS}, not {block!r}")
    if len(name.split()) > _MOST_WORDS:
        raise ValueError(f"a statement's name may have at most {_MOST_WORDS} words")
    name = " ".join(name.split())
    definitions.statement_kinds[name] = StatementKind(locals())


class ParsedStatement:
    """One use of a statement in a script."""

    def __init__(self, kind: StatementKind, lexer: Lexer) -> None:
        self.kind = kind
        self.location = lexer.get_location()
        described = f"the statement '{kind.name}'"
        if not kind.block:
            lexer.expect_noblock(described)
        elif not str(kind.block).endswith("possible"):
            lexer.expect_block(described)
        holds = str(kind.block).removesuffix("-possible") if lexer.has_block() else None
        self._into_block = (lexer.subblock_lexer().renpy_block(),) if holds == "script" else ()
        self._keywords = {"atl": lexer.atl_block()} if holds == "atl" else {}
        self.value = kind.parse(lexer) if kind.parse else None
        self.label = self._call(kind.label) or ""
        self.post_label = self._call(kind.post_label) or ""

    def _call(self, function: Any, *args: Any, **kwargs: Any) -> Any:
        return function(self.value, *args, **kwargs) if function else None

    def execute(self) -> Any:
        """Returns the label to go on at, or None for the next statement."""
        announce_statement(self.kind.name)
        self._call(self.kind.execute, **self._keywords)
        return self._call(self.kind.next, *self._into_block)

    def post_execute(self) -> None:
        self._call(self.kind.post_execute)

    def execute_init(self) -> None:
        self._call(self.kind.execute_init)

    def execute_default(self) -> None:
        self._call(self.kind.execute_default)

    def predict(self) -> Any:
        return self._call(self.kind.predict) or ()

    def lint(self) -> None:
        """`renpy.error` raises GameError out of it."""
        self._call(self.kind.lint)

    def translation_strings(self) -> Any:
        return self._call(self.kind.translation_strings) or ()


def parse_statement(name: str, line: Line, position: int, statement: OpenStatement) -> ParsedStatement:
    from emaki.language.lexer import Lexer
    lexer = Lexer([line], statement)
    lexer.revert((0, position))
    return ParsedStatement(definitions.statement_kinds[name], lexer)
