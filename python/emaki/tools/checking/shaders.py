"""Has the graphics driver compile a game's shaders."""

from __future__ import annotations

import _emaki
from emaki.core.state import definitions
from emaki.graphics import shaders
from emaki.graphics.images import Solid
from emaki.graphics.text import Text
from emaki.graphics.transform import Transform

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator


def check_shader_names(parts: Any) -> None:
    for name in shaders.names_in(parts or ()):
        if not name.startswith("-"):
            shaders.texts_of(name)


def _problem(displayable: Any) -> str:
    try:
        return _emaki.tools.drawing_problem(displayable)
    except Exception as error:
        return str(error)


def _problems() -> Iterator[tuple[str, Any]]:
    own = {name: place for name, place in definitions.shader_places.items() if place}
    plain = [name for name in own if not name.startswith("textshader.")]
    # A part may count on the functions and variables of another.
    for name in plain:
        problem = _problem(Transform(Solid("#fff"), shader=name))
        others = (other for other in plain if other != name)
        if problem and all(_problem(Transform(Solid("#fff"), shader=[other, name])) for other in others):
            yield problem, own[name]
    for name in definitions.text_shaders:
        if (place := own.get(f"textshader.{name}")) and (problem := _problem(Text("a", textshader=name))):
            yield problem, place


def shader_problems() -> list[tuple[str, Any]]:
    if not any(definitions.shader_places.values()):
        return []
    if problem := _problem(Solid("#fff")):
        _emaki.warn(f"the shaders were not checked: {problem}", code="no_effect")
        return []
    return list(_problems())
