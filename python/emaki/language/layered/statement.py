"""The `layeredimage` statement. It is read as it runs, at init time, and each expression is evaluated as it is met."""

from __future__ import annotations

import _emaki
from emaki.core.state import definitions
from emaki.core import stores
from emaki.graphics.base import Reference
from emaki.graphics.images import Null
from emaki.language.layered.image import LayeredImage
from emaki.language.layered.layers import Always, Attribute, Condition, ConditionGroup, listed
from emaki.language.layered.when import read_attribute, read_test
from emaki.language.lexer import Lexer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from _emaki.script import Line

    Properties = dict[str, Any]

_FLAGS = {"default", "null", "auto", "multiple"}
_OF_LAYER = {"at", "when", "if_all", "if_any", "if_not"}
_OF_ATTRIBUTE = _OF_LAYER | {"default", "null", "variant"}
_OF_GROUP = _OF_LAYER | {"auto", "multiple", "variant", "prefix"}
_OF_IMAGE = {"at", "image_format", "format_function", "attribute_function", "offer_screen", "xfit", "yfit", "fit_first",
             "xfill", "yfill", "xminimum", "yminimum", "minimum", "xmaximum", "ymaximum", "maximum", "area", "style"}


def _evaluate(lexer: Lexer, expected: str, comma: bool = False) -> Any:
    start = lexer.checkpoint()
    source = lexer.simple_expression(comma) or lexer.error(f"expected {expected}")
    try:
        return stores.evaluate(f"({source})")
    except Exception as error:
        lexer.revert(start)
        lexer.error(f"{type(error).__name__}: {error}")


def _read_atl(lexer: Lexer) -> Any:
    lexer.require(":")
    lexer.expect_eol()
    lexer.expect_block("ATL")
    transform = lexer.atl_block()
    lexer.advance()
    return transform


def _read_word(lexer: Lexer) -> Any:
    """A bare word stands for itself, and anything more is an expression."""
    word = lexer.match(r"(?!None\b)\w[-\w]*(?![-\w'\".(\[])")
    return word or _evaluate(lexer, "a word")


def _read_property(lexer: Lexer, known: set[str], into: Properties) -> bool:
    start = lexer.checkpoint()
    name = lexer.word()
    if name is None or not (name in known or _emaki.is_transform_property(name)):
        lexer.revert(start)
        return False
    if name in into and name != "at":
        lexer.revert(start)
        lexer.error(f"'{name}' is given twice")
    if name in _FLAGS:
        into[name] = True
    elif name == "when":
        into[name] = read_test(lexer)
    elif name in ("variant", "prefix"):
        into[name] = _read_word(lexer)
    elif name == "at":
        added = _read_atl(lexer) if lexer.keyword("transform") else _evaluate(lexer, "a transform", comma=True)
        into[name] = into.get(name, []) + listed(added)
    else:
        into[name] = _evaluate(lexer, f"a value for '{name}'")
    return True


def _read_clause(lexer: Lexer, read_piece: Callable[[Lexer], None]) -> None:
    """Reads the rest of a line and the block under it, a piece at a time, and goes on to the next line."""
    line = lexer.checkpoint()[0]
    # A piece with a block of its own has moved on by itself.
    while lexer.checkpoint()[0] == line:
        if lexer.symbol(":"):
            lexer.expect_eol()
            block = lexer.subblock_lexer()
            block.advance()
            while not block.eob:
                _read_clause(block, read_piece)
            lexer.advance()
        elif lexer.eol():
            lexer.expect_noblock("a line with no colon")
            lexer.advance()
        elif not lexer.keyword("pass"):
            read_piece(lexer)


def _read_layer(lexer: Lexer, known: set[str], needs_image: bool = True) -> Properties:
    """The properties, and the displayable as "image"."""
    start = lexer.checkpoint()
    properties: Properties = {}

    def read_piece(lexer: Lexer) -> None:
        if _read_property(lexer, known, properties):
            return
        if "image" in properties:
            lexer.error("expected a property: this layer has a displayable already")
        properties["image"] = _read_atl(lexer) if lexer.keyword("image") else _evaluate(lexer, "a displayable")

    _read_clause(lexer, read_piece)
    if properties.pop("null", False):
        properties["image"] = Null()
    if needs_image and "image" not in properties:
        lexer.revert(start)
        lexer.error("this layer needs a displayable")
    return properties


def _read_attribute(lexer: Lexer) -> Properties:
    return {"attribute": read_attribute(lexer), **_read_layer(lexer, _OF_ATTRIBUTE, needs_image=False)}


def _read_group(lexer: Lexer, image_name: str) -> list[Attribute]:
    name = read_attribute(lexer)
    shared: Properties = {}
    members: list[Properties] = []

    def read_piece(lexer: Lexer) -> None:
        if lexer.keyword("attribute"):
            members.append(_read_attribute(lexer))
        elif not _read_property(lexer, _OF_GROUP, shared):
            lexer.error("expected 'attribute' or a property of the group")

    _read_clause(lexer, read_piece)
    named = None if name == "multiple" else name
    group = None if shared.pop("multiple", False) else named
    if shared.pop("auto", False):
        parts = (image_name.replace(" ", "_"), named, shared.get("variant"))
        start = "".join(part + "_" for part in parts if part)
        declared = {member["attribute"] for member in members}
        definitions.auto_groups[start] = _emaki.image_names(start)
        found = (image.removeprefix(start) for image in definitions.auto_groups[start])
        members += [{"attribute": each, "image": Reference(start + each)}
                    for each in found if each and " " not in each and each not in declared]
    # An attribute's own properties come last, so that its `xalign` wins over the group's `align`.
    return [Attribute(group, **{key: value for key, value in shared.items() if key not in member}, **member)
            for member in members]


def _read_conditions(lexer: Lexer) -> ConditionGroup:
    conditions: list[Condition] = []
    while not conditions or lexer.keyword("elif"):
        source = f"({lexer.python_expression()})"
        try:
            compile(source, lexer.filename, "eval")
        except SyntaxError as error:
            lexer.error(error.msg)
        conditions.append(Condition(source, **_read_layer(lexer, _OF_LAYER)))
    if lexer.keyword("else"):
        conditions.append(Condition("True", **_read_layer(lexer, _OF_LAYER)))
    return ConditionGroup(conditions)


def define(line: Line) -> None:
    lexer = Lexer([line])
    lexer.advance()
    while lexer.keyword("init"):
        lexer.integer()
    lexer.word()
    words = list(iter(lexer.image_name_component, None)) or lexer.error("expected the name of the image")
    name = " ".join(words)
    lexer.expect_block("layeredimage")
    properties: Properties = {}
    layers: list[Any] = []

    def read_piece(lexer: Lexer) -> None:
        if lexer.keyword("always"):
            layers.append(Always(**_read_layer(lexer, _OF_LAYER)))
        elif lexer.keyword("attribute"):
            layers.append(Attribute(None, **_read_attribute(lexer)))
        elif lexer.keyword("group"):
            layers.extend(_read_group(lexer, name))
        elif lexer.keyword("if"):
            layers.append(_read_conditions(lexer))
        elif not _read_property(lexer, _OF_IMAGE, properties):
            lexer.error("expected 'always', 'attribute', 'group', 'if' or a property of the image")

    _read_clause(lexer, read_piece)
    _emaki.define_image(words, LayeredImage(layers, name=name, **properties))
