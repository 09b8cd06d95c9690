"""`Transform`, transforms written in ATL, and the stock positions."""

from __future__ import annotations

import _emaki
from emaki.core.equality import DictEquality
from emaki.core.state import definitions
from emaki.graphics.base import Stock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from emaki.graphics.base import Description

_NEUTRAL: dict[str, Any] = dict(
    alpha=1.0, additive=0.0, zoom=1.0, xzoom=1.0, yzoom=1.0, rotate=None, crop=None, corner1=None, corner2=None,
    xsize=None, ysize=None, fit=None, xpan=None, ypan=None, xtile=1, ytile=1, matrixcolor=None, blur=None,
    xpos=0, ypos=0, xanchor=0, yanchor=0, xoffset=0, yoffset=0, zpos=0, xrotate=None, yrotate=None, zrotate=None,
    orientation=None, point_to=None, matrixtransform=None, shader=None, mesh=None, blend=None)

# Each sets the two properties that are x and y before this word.
_PAIRS = {"pos": "pos", "anchor": "anchor", "align": "align", "offset": "offset", "xycenter": "center",
          "xysize": "size", "size": "size"}


def _resolved(properties: dict[str, Any]) -> dict[str, Any]:
    """With the plain properties that the others stand for. A later one wins."""
    plain: dict[str, Any] = {}
    for name, value in properties.items():
        plain[name] = value
        is_pair = name in _PAIRS and value is not None
        for part, each in zip(("x" + _PAIRS[name], "y" + _PAIRS[name]), value) if is_pair else [(name, value)]:
            plain[part] = each
            if part in ("xalign", "yalign", "xcenter", "ycenter"):
                plain[part[0] + "pos"], plain[part[0] + "anchor"] = each, each if part[1:] == "align" else 0.5
    return plain


class Transform(Stock):
    """Its transform properties are attributes. Calling it with a child gives a copy around that child."""

    def __init__(self, child: Any = None, function: Any = None, *, reset: bool = False, **properties: Any) -> None:
        """With `reset`, it inherits nothing from the transform that it replaces."""
        if reset:
            properties = {name: value for name, value in _NEUTRAL.items() if name not in properties} | properties
        super().__init__("transform", [] if child is None else [child], **properties)
        if function is not None:
            self._properties["function"] = function

    def _copy(self) -> Any:
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, _properties=dict(self._properties))
        return copy

    def __call__(self, child: Any = None, take_state: bool = True, *, old_widget: Any = None,
                 new_widget: Any = None) -> Any:
        copy = self._copy()
        child = new_widget if child is None else child
        if child is not None:
            copy._children = [child]
        return copy

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not _emaki.is_transform_property(name):
            raise AttributeError(f"a Transform has no {name!r}")
        plain = _NEUTRAL | _resolved(self._properties)
        if name in ("pos", "anchor", "offset"):
            return plain["x" + name], plain["y" + name]
        return plain.get(name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "function" or not name.startswith("_") and _emaki.is_transform_property(name):
            # Last, so that it wins over one that sets the same thing. Before `__init__`, the dict is the class's.
            self._properties = {key: old for key, old in self._properties.items() if key != name} | {name: value}
        else:
            super().__setattr__(name, value)

    @property
    def child(self) -> Any:
        return self._children[0] if self._children else None

    original_child = child
    children = property(lambda self: list(self._children))
    function = property(lambda self: self._properties.get("function"))
    hide_request, hide_response = False, True

    @property
    def state(self) -> Any:
        from emaki.graphics.base import as_rendered
        return as_rendered(self)

    def set_child(self, child: Any) -> None:
        self._children = [child]

    def take_state(self, other: Transform) -> None:
        self._properties = other._properties | {"function": self.function}

    def update(self) -> None:
        """Shows changed attributes in the screens that hold it."""
        self._changed()


class ATLTransform(Transform):
    """`parameters` holds each name with a function that gives its default, or None."""

    def __init__(self, number: int, parameters: Any = (), given: dict[str, Any] | None = None) -> None:
        super().__init__()
        self._number = number
        self._parameters = parameters
        self._given = given or {}

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        copy = self._copy()
        names = [name for name, _ in self._parameters]
        free = [name for name in names if name not in self._given] or names
        if len(args) == len(free) + 1 and "child" not in kwargs:
            free.append("child")
        if len(args) > len(free):
            raise TypeError(f"the transform takes {len(free)} arguments, but was given {len(args)}")
        given = dict(zip(free, args), **kwargs)
        for name in given.keys() - {*names, "child", "old_widget", "new_widget"}:
            raise TypeError(f"the transform has no parameter {name!r}")
        if "new_widget" in given and "new_widget" not in names and not self._children:
            given.setdefault("child", given["new_widget"])
        if given.get("child") is not None:
            copy._children = [given["child"]]
        copy._given = self._given | {name: value for name, value in given.items() if name != "child" or name in names}
        return copy

    def _describe(self) -> Description:
        scope = {name: default() for name, default in self._parameters if default and name not in self._given}
        properties = dict(self._properties, atl=(self._number, scope | self._given))
        if "child" not in self._given and any(name == "child" for name, _ in self._parameters):
            properties["source"] = self
        return "transform", properties, self._children


def inline_transform(number: int, scope: dict[str, Any], names: str) -> ATLTransform:
    """`at transform:` in a screen. It starts again only if a variable that it names has changed."""
    return ATLTransform(number, (), {name: scope[name] for name in names.split() if name in scope})


def apply_transform(transform: Any, child: Any) -> Any:
    if not callable(transform):
        raise TypeError(f"{transform!r} is not a transform")
    return transform(child=child) if isinstance(transform, ATLTransform) else transform(child)


def At(d: Any, *args: Any) -> Any:
    for transform in args:
        d = apply_transform(transform, d)
    return d


def Position(**properties: Any) -> Transform:
    return Transform(**properties)


class _StockWarper(DictEquality):
    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __call__(self, t: float) -> float:
        return _emaki.warp(self.__name__, t)


def warper_value(warper: Any) -> Any:
    """A stock warper goes by its name, so that no frame has to call Python for it."""
    return warper.__name__ if isinstance(warper, _StockWarper) else warper


class _Warpers:
    """The warpers of ATL, as functions."""

    def __getattr__(self, name: str) -> Any:
        if name not in definitions.warpers and name not in _emaki.warper_names():
            raise AttributeError(f"there is no warper {name!r}")
        return definitions.warpers.get(name) or _StockWarper(name)


_warper = _Warpers()


def _place(xpos: float, xanchor: float, yalign: float) -> Transform:
    return Transform(xpos=xpos, xanchor=xanchor, yalign=yalign)


left, center, right = _place(0.0, 0.0, 1.0), _place(0.5, 0.5, 1.0), _place(1.0, 1.0, 1.0)
topleft, top, topright = _place(0.0, 0.0, 0.0), _place(0.5, 0.5, 0.0), _place(1.0, 1.0, 0.0)
offscreenleft, offscreenright, truecenter = _place(0.0, 1.0, 1.0), _place(1.0, 0.0, 1.0), _place(0.5, 0.5, 0.5)
reset = Transform(**_NEUTRAL)
default = Transform(**_NEUTRAL, xalign=0.5, yalign=1.0)

ATL_FIELDS = frozenset(vars(ATLTransform(0))) - {"_kind", "_children", "_properties", "_given"}
