"""Reads the names of text shaders, such as "jitter:1, 3|wave". src/scene/nodes/text_shading.cpp plays them."""

from __future__ import annotations

import math

from emaki.core.config import config
from emaki.core.notice import warn
from emaki.core.preferences import preferences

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


def text_shading(shaders: Any, warn: Callable[[str], None] = _warn_of_no_effect) -> list[float]:
    parts = _parts(shaders)
    if not any(part[0] in _WITHOUT_DEFAULT for part in parts):
        parts = _parts(config.default_textshader) + parts
    numbers: dict[str, float] = {}
    for part in parts:
        if part[0] not in _STOCK:
            warn(f"the text shader {part[0]!r} has no effect: Emaki has only {', '.join(_STOCK)}")
            continue
        try:
            numbers |= _read(*part)
        except (LookupError, ValueError):
            warn(f"the text shader {':'.join(part)!r} has no effect: it takes numbers for {list(_STOCK[part[0]])}")
    return [0 if preferences.reduce_motion and name in _MOTIONS else numbers.get(name, 0) for name in _NUMBERS]
