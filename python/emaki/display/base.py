"""What every displayable is, and handles on the nodes that the engine has made."""

from __future__ import annotations

import _emaki
from emaki.equality import DictEquality
from emaki.im import Picture, is_op_string

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Description = tuple[str, dict[str, Any], Any]


class Displayable:
    """An author's subclass draws itself in `render`, and may take input in `event`."""

    _properties: dict[str, Any] = {}

    def __init__(self, focus: Any = None, default: bool = False, style: Any = "default", **properties: Any) -> None:
        self._properties = dict(properties, style=style)

    def _describe(self) -> Description:
        """The kind of node, its properties and its children."""
        return "custom", dict(self._properties, source=self), ()

    def render(self, width: float, height: float, st: float, at: float) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must define render(self, width, height, st, at)")

    def event(self, ev: Any, x: float, y: float, st: float) -> Any:
        """The children that it has rendered get their events by themselves."""
        return None

    def per_interact(self) -> None:
        return None

    def visit(self) -> list[Any]:
        return []


class Stock(Displayable, DictEquality):
    """A displayable that the engine draws by itself."""

    def __init__(self, kind: str, children: Any = (), /, **properties: Any) -> None:
        self._kind = kind
        self._children = list(children)
        self._properties = properties

    def _describe(self) -> Description:
        return self._kind, self._properties, self._children

    def render(self, width: float, height: float, st: float, at: float) -> Any:
        from emaki.display.custom import render
        return render(self, width, height, st, at)

    def visit(self) -> list[Any]:
        return list(self._children)


class Reference(Stock):
    """A file, an image's name or a colour, as an object."""

    def __init__(self, target: Any, **properties: Any) -> None:
        super().__init__("transform", [" ".join(target) if _is_name(target) else target], **properties)


def _is_name(target: Any) -> bool:
    return isinstance(target, tuple) and bool(target) and isinstance(target[0], str)


class Handle(Displayable):
    """A node of the engine's: a widget of a screen, a drag, or the transform that a function is given."""

    _capsule: Any

    def __init__(self, capsule: Any) -> None:
        self.__dict__["_capsule"] = capsule

    def __getattr__(self, name: str) -> Any:
        if name in ("snap", "top", "bottom", "set_child", "update", "get_child_by_name"):
            return lambda *arguments, **named: self._call(name, *arguments, *_snap_options(**named))
        return _emaki.node_get(self._capsule, name)

    def __setattr__(self, name: str, value: Any) -> None:
        if not _emaki.node_set(self._capsule, name, value):
            raise AttributeError(f"the displayable's {name!r} cannot be set")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Handle) and hash(self) == hash(other)

    def __hash__(self) -> int:
        return _emaki.node_address(self._capsule)

    def _call(self, method: str, *arguments: Any) -> Any:
        return _emaki.node_call(self._capsule, method, arguments)

    def _weak(self) -> Handle:
        """For an object that the node itself holds. Its hash is 0 once the node has gone."""
        return Handle(_emaki.weak_capsule(self._capsule))


def _snap_options(delay: float | None = None, warper: Any = None) -> list[Any]:
    return [option for option in (delay, warper) if option is not None]


def picture_displayable(picture: Picture) -> Stock:
    # The atlas and its reduced copies need no advice.
    properties = {k: v for k, v in picture.properties.items() if k not in ("optimize_bounds", "mipmap")}
    if (dpi := properties.pop("dpi", None)) and picture.lower().endswith(".svg"):
        properties["oversample"] = properties.get("oversample", 1) * 96 / dpi
    return Stock("picture", picture=str.__str__(picture), **properties)


def displayable(d: Any, scope: dict[str, Any] | None = None) -> Any:
    """`d` as a displayable object."""
    if d is None or isinstance(d, Displayable):
        return d
    if isinstance(d, Picture) or isinstance(d, str) and is_op_string(d):
        return picture_displayable(d if isinstance(d, Picture) else Picture(d))
    if scope is not None and isinstance(d, str):
        d = _emaki.interpolate(d, scope)
    if not isinstance(d, (str, tuple, list)):
        raise TypeError(f"{d!r} is not a displayable")
    return Reference(d)
