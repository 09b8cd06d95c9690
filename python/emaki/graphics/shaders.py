"""Shader parts and how they are joined, blend modes, and the `Model` displayable."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.errors import GameError
from emaki.core.notice import game_place
from emaki.core.state import definitions
from emaki.graphics import gl_names as gl
from emaki.graphics.base import Stock
from emaki.graphics.images import Null
from emaki.graphics.state import drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from emaki.graphics.base import Description

_MOST_TEXTURES = 3

config.gl_blend_func.update(
    normal=(gl.GL_FUNC_ADD, gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA) * 2,
    add=(gl.GL_FUNC_ADD, gl.GL_ONE, gl.GL_ONE, gl.GL_FUNC_ADD, gl.GL_ZERO, gl.GL_ONE),
    multiply=(gl.GL_FUNC_ADD, gl.GL_DST_COLOR, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_FUNC_ADD, gl.GL_ZERO, gl.GL_ONE),
    min=(gl.GL_MIN, gl.GL_ONE, gl.GL_ONE) * 2, max=(gl.GL_MAX, gl.GL_ONE, gl.GL_ONE) * 2)


def blend_function(name: str) -> Any:
    if name not in config.gl_blend_func:
        raise GameError(f"there is no blend mode {name!r}: config.gl_blend_func has {', '.join(config.gl_blend_func)}")
    return config.gl_blend_func[name]


def register_shader(name: str, **kwargs: str) -> None:
    for key in kwargs:
        stage, _, place = key.partition("_")
        if key != "variables" and not (stage in ("vertex", "fragment") and (place == "functions" or place.isdigit())):
            raise TypeError(f"the shader {name!r} has {key!r}, which is not 'variables' or a name like 'fragment_300'")
    definitions.shader_parts[name] = kwargs
    definitions.shader_places[name] = game_place()
    drawing.joined_shaders.clear()


def names_in(given: Any) -> Iterator[str]:
    if isinstance(given, str):
        yield given
    else:
        for item in given:
            yield from names_in(item)


def texts_of(name: str) -> dict[str, str]:
    import re
    if name not in definitions.shader_parts:
        raise GameError(f"there is no shader {name!r}.{_emaki.suggestion(name, list(definitions.shader_parts))}")
    own = name.replace(".", "_")
    return {key: re.sub(r"\b([uavl])__", rf"\1_{own}_", text) for key, text in definitions.shader_parts[name].items()}


def _declarations(parts: list[dict[str, str]]) -> dict[str, str]:
    """By the variable's name, since parts may share one."""
    import re
    text = re.sub(r"//.*|/\*(?s:.*?)\*/", "", "\n".join(part.get("variables", "") for part in parts))
    lines = filter(None, map(str.strip, re.split(r"[;\n]", text)))
    declared = {line.partition("[")[0].split()[-1]: line + ";" for line in lines}
    constants = {"u_lod_bias": "const float u_lod_bias = 0.0;",
                 "u_virtual_size": f"const vec2 u_virtual_size = vec2({config.screen_width}, {config.screen_height});"}
    return {name: constants.get(name, line) for name, line in declared.items()}


def _source(stage: str, parts: list[dict[str, str]], declarations: list[str]) -> str:
    from emaki.graphics.glsl.translator import translate
    steps = [(int(key.partition("_")[2]), text) for part in parts for key, text in part.items()
             if key.startswith(stage) and not key.endswith("functions")]
    lines = [*declarations, *(part.get(f"{stage}_functions", "") for part in parts), "void shade() {",
             *(text for _, text in sorted(steps, key=lambda step: step[0])), "}"]
    return translate("\n".join(lines), stage)


def shader_sources(given: Any) -> tuple[str, str, str, bool]:
    """A name for errors, the vertex and fragment sources, and whether the result changes with time."""
    if given not in drawing.joined_shaders:
        asked = list(names_in(given))
        names = dict.fromkeys(["renpy.geometry", "renpy.texture", *asked])
        parts = [texts_of(name) for name in names if not name.startswith("-") and f"-{name}" not in names]
        declared = _declarations(parts)
        shared = [line for line in declared.values() if not line.startswith("attribute")]
        name = " + ".join(map(repr, asked))
        try:
            sources = _source("vertex", parts, list(declared.values())), _source("fragment", parts, shared)
        except GameError as error:
            raise GameError(f"the shader {name} cannot be used: {error}") from None
        drawing.joined_shaders[given] = name, *sources, "u_time" in declared or "u_random" in declared
    return drawing.joined_shaders[given]


class Model(Stock):
    """A rectangle drawn by shaders from up to three textures. Each method returns the model."""

    def __init__(self, size: Any = None, **properties: Any) -> None:
        super().__init__("transform", **properties)
        self._sizer: Any = Stock("fixed", style=None) if size is None else Null(*size)

    def _describe(self) -> Description:
        return "transform", dict(self._properties, effect="model"), [self._sizer, *self._children]

    def texture(self, displayable: Any, focus: bool = False, main: bool = False, fit: bool = False,
                texture_wrap: Any = None) -> Model:
        if len(self._children) == _MOST_TEXTURES:
            raise ValueError(f"a Model has at most {_MOST_TEXTURES} textures")
        self._children.append(displayable)
        if fit:
            self._sizer = displayable
        return self if texture_wrap is None else self.uniform("gl_texture_wrap", texture_wrap)

    def child(self, displayable: Any, fit: bool = False) -> Model:
        return self.texture(displayable, fit=fit)

    def grid_mesh(self, width: int, height: int) -> Model:
        return self.uniform("mesh", (width, height))

    def shader(self, shader: str) -> Model:
        return self.uniform("shader", (*names_in(self._properties.get("shader", ())), shader))

    def uniform(self, name: str, value: Any) -> Model:
        self._properties[name] = value
        return self

    property = uniform


register_shader("renpy.geometry", variables="uniform mat4 u_transform; attribute vec4 a_position;",
                vertex_0="gl_Position = a_position;", vertex_100="gl_Position = u_transform * gl_Position;")
register_shader("renpy.texture", variables="""
    uniform float u_lod_bias; uniform sampler2D tex0; attribute vec2 a_tex_coord; varying vec2 v_tex_coord;""",
                vertex_200="v_tex_coord = a_tex_coord;", fragment_200="gl_FragColor = texture2D(tex0, v_tex_coord);")
register_shader("renpy.solid", variables="uniform vec4 u_renpy_solid_color;",
                fragment_200="gl_FragColor = u_renpy_solid_color;")
register_shader("renpy.dissolve", variables="uniform sampler2D tex1; uniform float u_renpy_dissolve;",
                fragment_200="gl_FragColor = mix(gl_FragColor, texture2D(tex1, v_tex_coord), u_renpy_dissolve);")
