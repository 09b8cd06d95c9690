"""GLSL's types and built-in functions, as far as it takes to tell where a whole number stands for a float."""

from __future__ import annotations

import re
from typing import NamedTuple

BASIC = re.compile(r"void|bool|u?int|float|[biu]?vec[234]|mat[234](x[234])?|sampler(2D|3D|Cube)")
_SCALARS = {"b": "bool", "i": "int", "u": "uint"}

_OF_FLOATS = """radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 sqrt
    inversesqrt floor trunc round roundEven ceil fract mod modf mix step smoothstep normalize faceforward reflect
    refract cross dFdx dFdy fwidth matrixCompMult transpose inverse outerProduct""".split()
_OF_NUMBERS = "abs sign min max clamp not".split()
_MEASURES = "length distance dot determinant".split()
_COMPARISONS = "lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual isnan isinf".split()
_SAMPLING = "texture textureLod textureProj textureProjLod textureGrad".split()
_RESULTS = dict(any="bool", all="bool", texelFetch="vec4", textureSize="ivec2", textureOffset="vec4")
BUILT_IN = frozenset((*_OF_FLOATS, *_OF_NUMBERS, *_MEASURES, *_COMPARISONS, *_SAMPLING, *_RESULTS))


class Value(NamedTuple):
    text: str
    type: str = ""  # Empty if it is not known, which is left to the driver. An array's ends in "[]".
    is_constant: bool = False


def scalar_of(type: str) -> str:
    """Empty for what holds no numbers of its own, such as an array or a struct."""
    if not BASIC.fullmatch(type) or type.startswith(("void", "sampler")):
        return ""
    return type if not type[-1].isdigit() else _SCALARS.get(type[0], "float")


def width_of(type: str) -> int:
    return int(type[-1]) if type[-1:].isdigit() else 1


def vector_of(scalar: str, width: int) -> str:
    return scalar if width == 1 or not scalar else f"{'' if scalar == 'float' else scalar[0]}vec{width}"


def element_of(type: str) -> str:
    if type.endswith("[]"):
        return type[:-2]
    return vector_of("float", width_of(type)) if type.startswith("mat") else scalar_of(type)


def floating(value: Value) -> Value:
    if scalar_of(value.type) not in ("int", "uint"):
        return value
    type = vector_of("float", width_of(value.type))
    return Value(f"{type}({value.text})", type, value.is_constant)


def suited(value: Value, type: str) -> Value:
    return floating(value) if scalar_of(type) == "float" else value


def alike(*values: Value) -> list[Value]:
    """If any is made of floats, all are."""
    return [*map(floating, values)] if any(scalar_of(each.type) == "float" for each in values) else [*values]


def widest(values: list[Value]) -> str:
    """The type of a sum or a product of these. A matrix times a vector is a vector."""
    types = [each.type for each in values if scalar_of(each.type) != "bool"] or [each.type for each in values]
    return "" if "" in types else max(types, key=lambda type: ("vec" in type, width_of(type)), default="")


def built_in_call(name: str, arguments: list[Value]) -> tuple[list[Value], str]:
    """The arguments as the function needs them, and the type of its result."""
    if name in _OF_NUMBERS or name in _COMPARISONS:
        arguments = alike(*arguments)
        return arguments, widest(arguments) if name in _OF_NUMBERS else vector_of("bool", width_of(widest(arguments)))
    if name in _RESULTS or name not in BUILT_IN:
        return arguments, _RESULTS.get(name, "")
    arguments = [*map(floating, arguments)]
    return arguments, "vec4" if name in _SAMPLING else "float" if name in _MEASURES else widest(arguments)
