"""Reads GLSL expressions, and writes them again with every conversion spelt out."""

from __future__ import annotations

import re
from collections import ChainMap

from emaki.core.errors import GameError
from emaki.graphics.glsl import types
from emaki.graphics.glsl.types import Value

_LEVELS = ("||", "^^", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
_BINDING = {operator: level for level, operators in enumerate(_LEVELS) for operator in operators.split()}
_GIVE_BOOLS = "|| ^^ && == != < > <= >=".split()
_ASSIGNMENTS = "= += -= *= /= %= <<= >>= &= ^= |=".split()
_OLD_FUNCTIONS = dict(texture2D="texture", texture2DLod="textureLod", texture2DProj="textureProj",
                      texture2DProjLod="textureProjLod", textureCube="texture", texture2DLodEXT="textureLod")
# Older GLSL lets a variable have these names. One named `texture` would hide what `texture2D` becomes.
_RESERVED = frozenset("""active atomic_uint centroid coherent common filter flat layout noperspective partition patch
    readonly resource restrict sample smooth subroutine superp texture textureLod writeonly""".split())


def safe_name(name: str) -> str:
    return name + "_" if name in _RESERVED else name


def own_function_name(name: str) -> str:
    """GLSL ES refuses a second function of a built-in name, and older shaders bring their own `round` or `inverse`."""
    return name + "_" if name in types.BUILT_IN else safe_name(name)


class ExpressionReader:
    def __init__(self, tokens: list[str]) -> None:
        self._tokens = tokens
        self._at = 0
        self.variables = ChainMap({name: Value(name, type) for name, type in dict(
            gl_Position="vec4", gl_PointSize="float", gl_FragCoord="vec4", gl_FrontFacing="bool",
            gl_PointCoord="vec2").items()}, {"gl_FragColor": Value("emaki_color", "vec4")})
        self.structs: dict[str, dict[str, str]] = {}
        self.functions: dict[str, dict[tuple[str, ...], str]] = {}  # The results, by the parameters' types.

    def peek(self, ahead: int = 0) -> str:
        return self._tokens[self._at + ahead] if self._at + ahead < len(self._tokens) else ""

    def take(self) -> str:
        self._at += 1
        return self.peek(-1)

    def accept(self, *tokens: str) -> str:
        return self.take() if self.peek() in tokens else ""

    def fault(self, wanted: str) -> GameError:
        before = " ".join(self._tokens[max(self._at - 8, 0):self._at])
        found = repr(self.peek()) if self.peek() else "the end"
        return GameError(f"{wanted} was expected after '{before}', and not {found}")

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise self.fault(repr(token))

    def name(self) -> str:
        if not self.peek().isidentifier():
            raise self.fault("a name")
        return self.take()

    def is_type(self, word: str) -> bool:
        return word in self.structs or bool(types.BASIC.fullmatch(word))

    def array_size(self) -> str:
        """With its brackets. Empty if there are none."""
        if not self.accept("["):
            return ""
        size = "" if self.peek() == "]" else self.expression().text
        self.expect("]")
        return f"[{size}]"

    def expression(self) -> Value:
        value = self.assignment()
        while self.accept(","):
            last = self.assignment()
            value = Value(f"{value.text}, {last.text}", last.type)
        return value

    def assignment(self) -> Value:
        left = self._binary(0)
        if self.accept("?"):
            chosen = self.expression()
            self.expect(":")
            chosen, other = types.alike(chosen, self.assignment())
            return Value(f"{left.text} ? {chosen.text} : {other.text}", chosen.type,
                         left.is_constant and chosen.is_constant and other.is_constant)
        if operator := self.accept(*_ASSIGNMENTS):
            return Value(f"{left.text} {operator} {types.suited(self.assignment(), left.type).text}", left.type)
        return left

    def _binary(self, lowest: int) -> Value:
        left = self._unary()
        while _BINDING.get(self.peek(), -1) >= lowest:
            operator = self.take()
            left, right = types.alike(left, self._binary(_BINDING[operator] + 1))
            left = Value(f"{left.text} {operator} {right.text}",
                         "bool" if operator in _GIVE_BOOLS else types.widest([left, right]),
                         left.is_constant and right.is_constant)
        return left

    def _unary(self) -> Value:
        if operator := self.accept("+", "-", "!", "~", "++", "--"):
            operand = self._unary()
            return operand._replace(text=f"{operator} {operand.text}")
        value = self._primary()
        while mark := self.accept("[", ".", "++", "--"):
            if mark == "[":
                index = self.expression()
                self.expect("]")
                value = Value(f"{value.text}[{index.text}]", types.element_of(value.type),
                              value.is_constant and index.is_constant)
            else:
                value = self._member(value) if mark == "." else Value(value.text + mark, value.type)
        return value

    def _member(self, owner: Value) -> Value:
        name = self.name()
        if name == "length" and self.accept("("):
            self.expect(")")
            return Value(f"{owner.text}.length()", "int", True)
        if owner.type in self.structs:
            return Value(f"{owner.text}.{safe_name(name)}", self.structs[owner.type].get(name, ""), owner.is_constant)
        return Value(f"{owner.text}.{name}", types.vector_of(types.scalar_of(owner.type), len(name)), owner.is_constant)

    def _primary(self) -> Value:
        if self.accept("("):
            inner = self.expression()
            self.expect(")")
            return inner._replace(text=f"({inner.text})")
        if re.match(r"\.?\d", self.peek()):
            number = self.take()
            whole = re.fullmatch(r"(?:\d+|0[xX][0-9a-fA-F]+)([uU]?)", number)
            return Value(number, "float" if not whole else "uint" if whole[1] else "int", True)
        if not self.peek().isidentifier():
            raise self.fault("a value")
        name = self.take()
        if self.is_type(name):
            return self._construct(name)
        if self.peek() == "(":
            return self._call(name, self._arguments())
        return Value(name, "bool", True) if name in ("true", "false") else self.variables.get(name, Value(name))

    def _arguments(self) -> list[Value]:
        self.expect("(")
        self.accept("void")
        arguments: list[Value] = []
        while not self.accept(")"):
            if arguments:
                self.expect(",")
            arguments.append(self.assignment())
        return arguments

    def _construct(self, type: str) -> Value:
        size = self.array_size()
        arguments = self._arguments()
        if size:
            arguments = [types.suited(each, type) for each in arguments]
        elif len(self.structs.get(type, ())) == len(arguments):
            arguments = [*map(types.suited, arguments, self.structs.get(type, {}).values())]
        return Value(f"{safe_name(type)}{size}({', '.join(each.text for each in arguments)})", type + "[]" * bool(size),
                     all(each.is_constant for each in arguments))

    def _call(self, name: str, arguments: list[Value]) -> Value:
        def changes(parameters: tuple[str, ...]) -> int:
            return sum(each.type != type for each, type in zip(arguments, parameters))

        def fits(parameters: tuple[str, ...]) -> bool:
            return len(parameters) == len(arguments) and all(
                types.suited(each, type).type in (type, "") for each, type in zip(arguments, parameters))

        fitting = [*filter(fits, self.functions.get(name, ()))]
        if fitting:
            parameters = min(fitting, key=changes)
            arguments, result = [*map(types.suited, arguments, parameters)], self.functions[name][parameters]
            name, is_constant = own_function_name(name), False
        else:
            name = _OLD_FUNCTIONS.get(name, name)
            arguments, result = types.built_in_call(name, arguments)
            is_constant = all(each.is_constant for each in arguments)
        return Value(f"{name}({', '.join(each.text for each in arguments)})", result, is_constant)
