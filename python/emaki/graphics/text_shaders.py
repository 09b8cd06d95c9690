"""Reads the names of text shaders, such as "jitter:1, 3|wave". src/scene/nodes/text_shading.cpp plays them."""

from __future__ import annotations

import math

from emaki.core.config import config
from emaki.core.notice import warn
from emaki.core.preferences import preferences
from emaki.core.state import definitions
from emaki.graphics.text_programs import program

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

# In the order that the engine reads them.
_NUMBERS = """offset_x offset_y jitter_x jitter_y amplitude frequency wavelength dissolve_length flip_length zoom_length
    first_zoom untyped_alpha""".split()
# For each uniform of each shader: the numbers that it sets, and their usual value.
_STOCK: dict[str, dict[str, tuple[str, float]]] = {
    "dissolve": {"duration": ("dissolve_length", 10)},
    "flip": {"duration": ("flip_length", 10)},
    "jitter": {"jitter": ("jitter_x jitter_y", 3)},
    "offset": {"offset": ("offset_x offset_y", 0)},
    "slowalpha": {"alpha": ("untyped_alpha", 0.2)},
    "typewriter": {},
    "wave": {"amplitude": ("amplitude", 5), "frequency": ("frequency", 2), "wavelength": ("wavelength", 20)},
    "zoom": {"zoom": ("first_zoom", 0), "duration": ("zoom_length", 10)},
}
_WITHOUT_DEFAULT = {"dissolve", "flip", "typewriter", "zoom"}
_MOTIONS = ("jitter_x", "jitter_y", "amplitude", "flip_length", "zoom_length")


def _parts(shaders: Any) -> list[list[str]]:
    """Each is a name, and then its uniforms."""
    called = (config.textshader_callbacks[part]() if part in config.textshader_callbacks else part
              for part in map(str.strip, (shaders or "").split("|")))
    return [[field.strip() for field in part.split(":")] for each in called for part in (each or "").split("|") if part]


def _read(name: str, *given: str) -> dict[str, float]:
    uniforms = _STOCK[name]
    numbers = {number: usual for names, usual in uniforms.values() for number in names.split()}
    for place, field in enumerate(given):
        uniform, _, values = field.rpartition("=")
        names = uniforms[uniform.strip().removeprefix("u_").lstrip("_") or list(uniforms)[place]][0].split()
        numbers.update(zip(names, [float(value) for value in values.split(",")] * 2))
    if not all(map(math.isfinite, numbers.values())):
        raise ValueError(name)
    return numbers


def _warn_of_no_effect(problem: str) -> None:
    warn(problem, code="no_effect")


def _includes_default(name: str) -> bool:
    own = definitions.text_shaders.get(name)
    return bool(own.include_default) if own else name not in _WITHOUT_DEFAULT


def text_shading(shaders: Any, warn: Callable[[str], None] = _warn_of_no_effect) -> list[Any]:
    """The numbers of the stock shaders, and the program of the others if there are any."""
    parts = _parts(shaders)
    if all(_includes_default(part[0]) for part in parts):
        parts = _parts(config.default_textshader) + parts
    numbers: dict[str, float] = {}
    used = []
    for name, *fields in parts:
        own = definitions.text_shaders.get(name)
        try:
            if own is not None:
                used.append((own, own.values(fields)))
            elif name in _STOCK:
                numbers |= _read(name, *fields)
            else:
                warn(f"the text shader {name!r} has no effect: there are only "
                     + ", ".join([*_STOCK, *definitions.text_shaders]))
        except (LookupError, ValueError):
            warn(f"the text shader {':'.join([name, *fields])!r} has no effect: it takes values for "
                 f"{list(own.uniforms if own else _STOCK[name])}")
    stock = [0 if preferences.reduce_motion and name in _MOTIONS else numbers.get(name, 0) for name in _NUMBERS]
    types = not any(part[0] in _WITHOUT_DEFAULT for part in parts) and not all(own.include_default for own, _ in used)
    try:
        return [stock, program(used, types) if used else None]
    except ValueError as uniform:
        warn(f"the text shader {shaders!r} has no effect: {uniform} has no picture, or is a third one")
        return [stock, None]
