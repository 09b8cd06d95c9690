"""Text shaders in GLSL: registering them, and joining them into what src/scene/nodes/text_mesh.cpp draws with."""

from __future__ import annotations

import types

from emaki.core.color import Color
from emaki.core.state import definitions
from emaki.graphics.shaders import register_shader, shader_sources

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_PICTURES = 2


class TextShader:
    def __init__(self, name: str, parts: list[str], uniforms: dict[str, Any], include_default: bool, adjust: Any,
                 **timing: Any) -> None:
        self.name, self.parts, self.uniforms = name, parts, uniforms
        self.include_default, self.adjust, self.timing = include_default, adjust, timing

    def values(self, fields: list[str]) -> dict[str, Any]:
        """Its uniforms, from the text after its name. Raises LookupError for one that it does not have."""
        values = {name: _read(value) if isinstance(value, str) else value for name, value in self.uniforms.items()}
        for place, field in enumerate(fields):
            given, _, text = (each.strip() for each in field.rpartition("="))
            short = given.removeprefix("u_").lstrip("_")
            names = [name for name in values if name.removeprefix("u_").lstrip("_") == short]
            values[names[0] if given else list(values)[place]] = _read(text)
        return values


def _read(text: str) -> Any:
    """Numbers, a premultiplied colour, or else the name of a picture."""
    if text.startswith("#"):
        return Color(text).premultiplied
    try:
        numbers = tuple(map(float, text.split(",")))
    except ValueError:
        return text
    return numbers if len(numbers) > 1 else numbers[0]


def register_textshader(name: str, shaders: Any = (), extra_slow_time: Any = 0.0, extra_slow_duration: float = 0.0,
                        redraw: float | None = None, redraw_when_slow: float = 0.0, include_default: bool = True,
                        adjust_function: Any = None, doc: str | None = None, **kwargs: Any) -> None:
    uniforms = {key: kwargs.pop(key) for key in list(kwargs) if key.startswith("u_")}
    register_shader(f"textshader.{name}", **kwargs)
    parts = [*([shaders] if isinstance(shaders, str) else shaders), f"textshader.{name}"]
    definitions.text_shaders[name] = TextShader(
        name, parts, uniforms, include_default, adjust_function, extra_slow_time=extra_slow_time,
        extra_slow_duration=extra_slow_duration, redraw=redraw, redraw_when_slow=redraw_when_slow)


def _timing(shader: TextShader, values: dict[str, Any]) -> Any:
    timing = types.SimpleNamespace(**shader.timing)
    if shader.adjust is not None:
        shader.adjust(timing, **values)
    if timing.extra_slow_time is True:
        timing.extra_slow_time, timing.redraw = 0.0, 0.0
    return timing


def program(used: list[tuple[TextShader, dict[str, Any]]], types_itself: bool) -> list[Any]:
    """As src/scene/nodes/text_shading.cpp reads it. Raises ValueError for too many pictures."""
    import re
    name, vertex, fragment, follows_time = shader_sources(tuple(
        part for shader, _ in used for part in shader.parts if part.lstrip("-") in definitions.shader_parts))
    uniforms = []
    pictures: list[Any] = []
    for shader, values in used:
        for short, value in values.items():
            full = re.sub("^u__", f"u_textshader_{shader.name.replace('.', '_')}_", short)
            if isinstance(value, (int, float, tuple, list)):
                uniforms.append((full, list(value) if isinstance(value, (tuple, list)) else [value]))
            elif value is None or len(pictures) == _MOST_PICTURES:
                raise ValueError(short)
            else:
                pictures.append(value)
                vertex, fragment = (re.sub(rf"\b{full}(__?res)?\b", lambda found: f"{'res' if found[1] else 'tex'}"
                                           f"{len(pictures)}", source) for source in (vertex, fragment))
    timings = [_timing(*each) for each in used]
    redraws = [each.redraw for each in timings if each.redraw is not None] + [0.0] * follows_time
    return [name, vertex, fragment, uniforms, pictures, max(each.extra_slow_time for each in timings),
            max(each.extra_slow_duration for each in timings), min(redraws, default=None), types_itself]


def _register_texture(name: str, place: str, **uniforms: Any) -> None:
    register_textshader(name, u__texture=None, **uniforms, variables="""
        uniform sampler2D u__texture; uniform vec2 u__texture_res; uniform vec2 u__scale; uniform float u_text_main;
        uniform vec2 emaki_text_corner; attribute vec2 a_text_center; varying vec2 v__at;""",
                        vertex_300=f"v__at = {place} / u__texture_res;",
                        fragment_300="if (u_text_main == 1.0) gl_FragColor *= texture2D(u__texture, v__at);")


_register_texture("texture", "(a_position.xy - emaki_text_corner)")
_register_texture("linetexture", """((a_position.xy - vec2(emaki_text_corner.x, a_text_center.y)) / u__scale
    + vec2(0.0, u__texture_res.y / 2.0))""", u__scale=(1.0, 1.0))
