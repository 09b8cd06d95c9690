"""`TransformHooks` of src/scene/hooks.h."""

from __future__ import annotations

from emaki.core.color import between
from emaki.graphics.matrix import ColorMatrix, Matrix, cells as color_matrix, mix
from emaki.graphics.shaders import blend_function, shader_sources
from emaki.graphics.space import perspective_planes
from emaki.graphics.transform import apply_transform
from emaki.graphics.transitions import start_transition

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["apply_transform", "blend_function", "call_function", "color_matrix", "mix_objects", "perspective_planes",
           "shader_sources", "start_transition"]


def call_function(function: Any, node: Any, st: float, at: float) -> Any:
    return function(node, st, at)


def mix_objects(old: Any, new: Any, t: float) -> Any:
    if isinstance(new, (Matrix, ColorMatrix)):
        # A move that was cut short has left a plain matrix, which has no parts to move by.
        if isinstance(old, Matrix) and t < 1:
            return Matrix(between(old.cells, color_matrix(new), t))
        return mix(old, new, t)
    return old if t < 1 else new
