"""The `Lexer` that parses a creator-defined statement. It reads elements with the engine's own lexer."""

from __future__ import annotations

import _emaki
from emaki.core.errors import ScriptError
from emaki.core.stores import store
from emaki.language.scry import Scry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn, Sequence

    from _emaki.script import Line, OpenStatement

_KEYWORDS = frozenset("""as at behind call else expression hide if image in init jump menu onlayer python return scene
    show transform while with zorder""".split())
_PATTERN_SIGNS = frozenset(".^$*+?{}[]\\|()")


class SubParse(str):
    """Statements inside a creator-defined one. It is the name of the first, and so goes wherever a label does."""

    @property
    def block(self) -> list[Scry]:
        return [Scry(self)] if self else []


class Arguments:
    def __init__(self, source: str) -> None:
        self.source = source

    def evaluate(self, scope: dict[str, Any] | None = None) -> Any:
        return eval("_pack_arguments" + self.source, vars(store), scope)

    def get_code(self) -> str:
        return self.source


class _Catching:
    def __init__(self, statement: OpenStatement | None) -> None:
        self._statement = statement

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> bool:
        if self._statement is None or not isinstance(error, ScriptError):
            return False
        self._statement.report(error)
        return True


class Lexer:
    """Reads the lines of one block. A method that does not find its element returns None and stays put."""

    def __init__(self, lines: Sequence[Line], statement: OpenStatement | None = None) -> None:
        self._lines = lines
        self._statement = statement
        self.revert((-1, 0))

    def checkpoint(self) -> tuple[int, int]:
        return self._index, self._at

    def revert(self, state: tuple[int, int]) -> None:
        self._index, self._at = state
        self.eob = self._index >= len(self._lines)
        self._line = self._lines[self._index] if 0 <= self._index < len(self._lines) else None
        self.text, self.filename, self.number = self._line.fields() if self._line else ("", "", 0)

    def advance(self) -> bool:
        self.revert((min(self._index + 1, len(self._lines)), 0))
        return not self.eob

    def unadvance(self) -> None:
        self.revert((max(self._index - 1, -1), 0))
        self.rest()

    def get_location(self) -> tuple[str, int]:
        return self.filename, self.number

    def _read(self, element: str, argument: str = "") -> str | None:
        if self._line is None:
            return None
        found, self._at = self._line.read(self._at, element, argument)
        return found

    def skip_whitespace(self) -> None:
        self._read("")

    def _ahead(self) -> str:
        self.skip_whitespace()
        return self.text.encode()[self._at:].decode()

    def _peek_word(self) -> str | None:
        return self._line.read(self._at, "word", "")[0] if self._line else None

    def _read_unless_keyword(self, element: str, argument: str = "") -> str | None:
        start = self._at
        found = self._read(element, argument)
        if found not in _KEYWORDS:
            return found
        self._at = start
        return None

    def _expression(self, element: str) -> str | None:
        return None if self._peek_word() in _KEYWORDS else self._read(element)

    def symbol(self, text: str) -> str | None:
        """Matches exactly this text."""
        if not self._ahead().startswith(text):
            return None
        self._at += len(text.encode())
        return text

    def match(self, regexp: str) -> str | None:
        if _PATTERN_SIGNS.isdisjoint(regexp):
            return self.symbol(regexp)
        import re
        found = re.match(regexp, self._ahead(), re.DOTALL)
        return self.symbol(found[0]) if found else None

    match_regexp = match

    def keyword(self, word: str) -> str:
        return self._read("word") or "" if self._peek_word() == word else ""

    def word(self) -> str | None:
        return self._read("word")

    def name(self) -> str | None:
        return self._read_unless_keyword("name")

    def dotted_name(self) -> str | None:
        return self._expression("dotted_name")

    def image_name_component(self) -> str | None:
        return self._read_unless_keyword("image_name_component")

    def string(self) -> str | None:
        return self._read("string")

    def integer(self) -> str | None:
        return self.match(r"[-+]?\d+")

    def float(self) -> str | None:
        return self.match(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")

    def hash(self) -> str | None:
        return self.match(r"\w+")

    def label_name(self, declare: bool = False) -> str | None:
        found = self._read_unless_keyword("label_name", self._statement.global_label if self._statement else "")
        if found and declare and self._statement:
            self._statement.global_label = found.partition(".")[0]
        return found

    def label_name_declare(self) -> str | None:
        return self.label_name(declare=True)

    def simple_expression(self, comma: bool = False, operator: bool = True) -> str | None:
        return self._expression("comma_expression" if comma else "simple_expression" if operator else "operand")

    def comma_expression(self) -> str | None:
        return self.simple_expression(comma=True)

    def say_expression(self) -> str | None:
        return self.simple_expression(operator=False)

    def delimited_python(self, delim: str) -> str:
        found = self._read("python_until", delim)
        if self.eol():
            self.error(f"expected {delim!r} before the end of the line")
        return found or ""

    def python_expression(self) -> str:
        return self.delimited_python(":") or self.error("expected an expression")

    def python_block(self) -> str:
        """The block under this line, as Python source."""
        return self._line.python_block() if self._line else ""

    def arguments(self) -> Arguments | None:
        source = self._read("arguments")
        return Arguments(source) if source else None

    def rest(self) -> str:
        return self._read("rest") or ""

    rest_statement = rest

    def eol(self) -> bool:
        return not self._ahead()

    def has_block(self) -> bool:
        return bool(self._line and self._line.block())

    def subblock_lexer(self, init: bool = False) -> Lexer:
        return Lexer(self._line.block() if self._line else (), self._statement)

    def error(self, msg: str) -> NoReturn:
        if self._line is not None:
            self._line.fail(self._at, str(msg))
        if self._lines:
            self._lines[-1 if self.eob else 0].fail(0, str(msg))
        raise SyntaxError(msg)

    def catch_error(self) -> _Catching:
        return _Catching(self._statement)

    def require(self, thing: Any, name: str | None = None) -> Any:
        found = self.match(thing) if isinstance(thing, str) else thing()
        if found is None:
            self.error(f"expected {name or (repr(thing) if isinstance(thing, str) else thing.__name__)}")
        return found

    def expect_eol(self) -> None:
        if not self.eol():
            self.error("expected the end of the line")

    def expect_block(self, stmt: str) -> None:
        if not self.has_block():
            self.error(f"{stmt} expects an indented block under it")

    def expect_noblock(self, stmt: str) -> None:
        if self.has_block():
            self.subblock_lexer().error(f"this line is indented, but {stmt} does not expect a block")

    def atl_block(self) -> Any:
        """The block under this line, as a transform."""
        from emaki.graphics.transform import ATLTransform
        return ATLTransform(self._line.atl()) if self._line else self.error("expected a line")

    def _parse(self, end: int) -> SubParse:
        if self._statement is None:
            self.error("only the lexer of a creator-defined statement can parse statements")
        name = self._statement.add_block(self._lines[self._index:end], self._at)
        self.revert((end, 0))
        return SubParse(name)

    def renpy_statement(self) -> SubParse:
        if self.eol():
            self.error("expected a statement")
        end = self._index + 1
        while end < len(self._lines) and self._lines[end].read(0, "word", "")[0] in ("elif", "else"):
            end += 1
        parsed = self._parse(end)
        self.unadvance()
        return parsed

    def renpy_block(self, empty: bool = False) -> SubParse:
        if self.eol():
            self.advance()
        if self.eob and not empty:
            self.error("expected at least one statement")
        return self._parse(len(self._lines))


def lex_string(text: str, filename: str = "<string>", linenumber: int = 1, advance: bool = True) -> Lexer:
    lexer = Lexer(_emaki.script.split_lines(filename, "\n" * (linenumber - 1) + text))
    if advance:
        lexer.advance()
    return lexer
