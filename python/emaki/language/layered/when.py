"""`when` expressions. A test is an attribute's name, or a tuple of "and", "or" or "not" and its operands."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from emaki.language.lexer import Lexer


def read_attribute(lexer: Lexer) -> str:
    return lexer.image_name_component() or lexer.word() or lexer.error("expected the name of an attribute")


def _read_operand(lexer: Lexer) -> Any:
    if lexer.keyword("not"):
        return "not", _read_operand(lexer)
    if not lexer.symbol("("):
        return read_attribute(lexer)
    test = read_test(lexer)
    return test if lexer.symbol(")") else lexer.error("expected ')'")


def read_test(lexer: Lexer) -> Any:
    alternatives = [["and", _read_operand(lexer)]]
    while joiner := lexer.keyword("and") or lexer.keyword("or"):
        if joiner == "or":
            alternatives.append(["and"])
        alternatives[-1].append(_read_operand(lexer))
    return "or", *map(tuple, alternatives)


def parse_test(text: str) -> Any:
    from emaki.language.lexer import lex_string
    lexer = lex_string(text, "<when>")
    test = read_test(lexer)
    lexer.expect_eol()
    return test


def holds(test: Any, attributes: Any) -> bool:
    if isinstance(test, str):
        return test in attributes
    results = (holds(operand, attributes) for operand in test[1:])
    return all(results) if test[0] == "and" else any(results) if test[0] == "or" else not any(results)
