"""Reads a shader's declarations and statements, and writes them as GLSL ES 3.00."""

from __future__ import annotations

from emaki.core.errors import GameError
from emaki.graphics.glsl import types
from emaki.graphics.glsl.expressions import ExpressionReader, own_function_name, safe_name
from emaki.graphics.glsl.preprocessor import tokens_of
from emaki.graphics.glsl.types import Value

# A desktop ignores these, and games rely on that.
_PRECISIONS = ("lowp", "mediump", "highp")
_QUALIFIERS = ("const", "uniform", "attribute", "varying", "in", "out", "inout", "invariant", *_PRECISIONS)
_ENTRY = "shade"


class _Translator(ExpressionReader):
    def __init__(self, source: str, stage: str) -> None:
        super().__init__(tokens_of(source))
        self._renamed = {"attribute": "in", "varying": "out" if stage == "vertex" else "in"}
        self._result = ""  # The type of the function that is being read; empty outside any.
        # A global's first value must be a constant in GLSL ES. The others are assigned as the shader starts.
        self._first_steps: list[str] = []

    def translate(self) -> str:
        parts = []
        while self.peek():
            parts.append("" if self.accept(";") else self._declaration())
        return "\n".join(parts)

    def _qualifiers(self) -> list[str]:
        words = []
        while word := self.accept(*_QUALIFIERS):
            words += [] if word in _PRECISIONS else [self._renamed.get(word, word)]
        return words

    def _type(self) -> tuple[str, str]:
        """As it is to be written, and as values have it."""
        if self.accept("struct"):
            name = f"emaki_struct{len(self.structs)}" if self.peek() == "{" else self.name()
            self.expect("{")
            self.variables = self.variables.new_child()
            fields = []
            while not self.accept("}"):
                fields.append(self._declaration())
            self.structs[name] = {field: value.type for field, value in self.variables.maps[0].items()}
            self.variables = self.variables.parents
            return f"struct {safe_name(name)} {{ {' '.join(fields)} }}", name
        if not self.is_type(self.peek()):
            raise self.fault("a type")
        name = self.take()
        size = self.array_size()
        return safe_name(name) + size, name + "[]" * bool(size)

    def _declaration(self) -> str:
        if self.accept("precision"):
            self._qualifiers()
            self._type()
            self.expect(";")
            return ""
        qualifiers = self._qualifiers()
        written, type = self._type()
        if self.peek(1) == "(":
            return self._function(written, type)
        defined = ""
        if written.startswith("struct "):
            defined, written = written + ";", safe_name(type)
        variables: list[str] = []
        while not self.accept(";"):
            if variables:
                self.expect(",")
            variables.append(self._variable(qualifiers, written, type))
        return defined + " ".join(variables)

    def _variable(self, qualifiers: list[str], written: str, type: str) -> str:
        name, size = self.name(), self.array_size()
        value = types.suited(self.assignment(), type + size) if self.accept("=") else None
        is_constant = "const" in qualifiers and value is not None and value.is_constant
        self.variables[name] = Value(safe_name(name), type + "[]" * bool(size), is_constant)
        words = [word for word in qualifiers if word != "const" or is_constant]
        declared = " ".join([*words, written, safe_name(name) + size])
        if value is None or "uniform" in qualifiers:
            return declared + ";"
        if self._result or value.is_constant:
            return f"{declared} = {value.text};"
        self._first_steps.append(f"{safe_name(name)} = {value.text};")
        return declared + ";"

    def _function(self, written: str, result: str) -> str:
        name = self.name()
        self.expect("(")
        self.variables = self.variables.new_child()
        parameters: list[tuple[str, str]] = []
        if self.peek(1) == ")":
            self.accept("void")
        while not self.accept(")"):
            if parameters:
                self.expect(",")
            parameters.append(self._parameter())
        self.functions.setdefault(name, {})[tuple(type for _, type in parameters)] = result
        head = f"{written} {own_function_name(name)}({', '.join(text for text, _ in parameters)})"
        outer, self._result = self._result, result
        body = self.accept(";") or self._block(self._first_steps if name == _ENTRY else [])
        self._result, self.variables = outer, self.variables.parents
        return head + body

    def _parameter(self) -> tuple[str, str]:
        qualifiers = self._qualifiers()
        written, type = self._type()
        name = self.take() if self.peek().isidentifier() else ""
        size = self.array_size()
        type += "[]" * bool(size)
        self.variables[name] = Value(safe_name(name), type)
        return " ".join([*qualifiers, written, safe_name(name) + size]), type

    def _block(self, first: list[str]) -> str:
        self.expect("{")
        self.variables = self.variables.new_child()
        steps = ["{", *first]
        while not self.accept("}"):
            steps.append(self._statement())
        self.variables = self.variables.parents
        return "\n".join([*steps, "}"])

    def _until(self, end: str, type: str = "") -> str:
        """An expression, if there is one, and the token that ends it."""
        text = "" if self.peek() == end else types.suited(self.expression(), type).text
        self.expect(end)
        return text + end

    def _condition(self) -> str:
        self.expect("(")
        return "(" + self._until(")")

    def _body(self) -> str:
        """In braces, since one declaration may have become several."""
        return self._statement() if self.peek() == "{" else "{ " + self._statement() + " }"

    def _for(self) -> str:
        self.expect("(")
        self.variables = self.variables.new_child()
        start = self._statement()
        rest = f"{self._until(';')} {self._until(')')} {self._body()}"
        self.variables = self.variables.parents
        # Some drivers unroll a loop only if it declares its own counter.
        return f"for ({start} {rest}" if start.count(";") == 1 else f"{{ {start} for (; {rest} }}"

    def _statement(self) -> str:
        if self.peek() == "{":
            return self._block([])
        word = self.accept("if", "for", "while", "do", "switch", "case", "default", "return", "break", "continue",
                           "discard")
        if word == "if":
            text = f"if {self._condition()} {self._body()}"
            return f"{text} else {self._body()}" if self.accept("else") else text
        if word == "for":
            return self._for()
        if word in ("while", "switch"):
            return f"{word} {self._condition()} {self._body()}"
        if word == "do":
            body = self._body()
            self.expect("while")
            return f"do {body} while {self._condition()}{self._until(';')}"
        if word:
            return f"{word} {self._until(':') if word in ('case', 'default') else self._until(';', self._result)}"
        declares = self.peek() in (*_QUALIFIERS, "struct", "precision") or (
            self.is_type(self.peek()) and self.peek(1) != "(")
        return self._declaration() if declares else self._until(";")


def translate(source: str, stage: str) -> str:
    """`stage` is "vertex" or "fragment". The result has no `#version`, and calls `gl_FragColor` `emaki_color`."""
    try:
        return _Translator(source, stage).translate()
    except RecursionError:
        raise GameError("it is nested too deeply") from None
