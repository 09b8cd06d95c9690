"""The 3D stage: its camera, and the matrices that `matrixtransform` animates."""

from __future__ import annotations

from emaki.core.color import between
from emaki.core.config import config
from emaki.core.equality import DictEquality
from emaki.graphics.matrix import ColorMatrix, Matrix

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Camera(DictEquality):
    """For `point_to`: the camera that the picture stands before."""

    def __init__(self, layer: str = "master") -> None:
        self.layer = layer


def perspective_planes(given: Any) -> Any:
    """The distances to the near plane, the 1:1 plane and the far plane."""
    near, plane, far = config.perspective
    return given if isinstance(given, tuple) else (near, plane if given is True else given, far)


class TransformMatrix(ColorMatrix):
    pass


class _ByAxes(TransformMatrix):
    def __init__(self, x: float, y: float, z: float) -> None:
        self.x, self.y, self.z = x, y, z

    def __call__(self, other: Any, done: float) -> Matrix:
        start = other if type(other) is type(self) else self
        return self.get(*between((start.x, start.y, start.z), (self.x, self.y, self.z), done))

    def get(self, x: float, y: float, z: float) -> Matrix:
        raise NotImplementedError


class OffsetMatrix(_ByAxes):
    def get(self, x: float, y: float, z: float) -> Matrix:
        return Matrix.offset(x, y, z)


class RotateMatrix(_ByAxes):
    def get(self, x: float, y: float, z: float) -> Matrix:
        return Matrix.rotate(x, y, z)


class ScaleMatrix(_ByAxes):
    def get(self, x: float, y: float, z: float) -> Matrix:
        return Matrix.scale(x, y, z)


class SplineMatrix(ColorMatrix):
    """Moves to `matrix` at the pace of a Bézier curve, whose control values run from 0 to 1."""

    def __init__(self, matrix: Any, spline: Any) -> None:
        self.matrix = matrix
        self.spline = tuple(spline)

    def __call__(self, other: Any, done: float) -> Matrix:
        start = other.matrix if isinstance(other, SplineMatrix) else other
        result: Matrix = self.matrix(start, on_bezier(self.spline, done))
        return result


def on_bezier(points: Any, done: float) -> Any:
    while len(points) > 1:
        points = between(points[:-1], points[1:], done)
    return points[0]
