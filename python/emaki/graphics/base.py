"""What every displayable is, and handles on the nodes that the engine has made."""

from __future__ import annotations

import _emaki
from emaki.core.config import config
from emaki.core.equality import DictEquality
from emaki.core.notice import code_place
from emaki.graphics.im.op_string import Picture, is_op_string
from emaki.graphics.state import drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Description = tuple[str, dict[str, Any], Any]

PLACEMENT = ("xpos", "ypos", "xanchor", "yanchor", "xoffset", "yoffset", "subpixel")
# Those of nodes.
METHODS = ("snap", "top", "bottom", "set_child", "update", "get_child_by_name")


class OwnStyle:
    """A displayable's `style`: its own properties, over those of its named style."""

    _owner: Displayable

    def __init__(self, owner: Displayable) -> None:
        self.__dict__["_owner"] = owner

    @property
    def parent(self) -> tuple[str]:
        return (self._owner._style_name(),)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._owner._style_value(name)

    def __setattr__(self, name: str, value: Any) -> None:
        self._owner._properties = self._owner._properties | {name: value}
        self._owner._changed()


class _StyleField:
    """Unlike a property, it lets an author's class have a `style` of its own."""

    def __get__(self, owner: Displayable | None, kind: type) -> Any:
        return self if owner is None else OwnStyle(owner)


class Displayable:
    """An author's subclass draws itself in `render`, and may take input in `event`."""

    _properties: dict[str, Any] = {}
    style = _StyleField()
    transform_event: str | None = None

    def __init__(self, focus: Any = None, default: bool = False, style: Any = "default", replaces: Any = None,
                 **properties: Any) -> None:
        self._properties = dict(properties, style=style)

    def _describe(self) -> Description:
        """The kind of node, its properties and its children."""
        return "custom", dict(self._properties, source=self), ()

    def render(self, width: float, height: float, st: float, at: float) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must define render(self, width, height, st, at)")

    def event(self, ev: Any, x: float, y: float, st: float) -> Any:
        """The children that it has rendered get their events by themselves."""
        return None

    def _changed(self) -> None:
        note_change()

    def get_placement(self) -> tuple[Any, ...]:
        return tuple(as_rendered(self)._style_value(name) for name in PLACEMENT)

    def _style_name(self) -> str:
        style = self._properties.get("style") or "default"
        return str(getattr(style, "name", style))

    def _style_value(self, name: str) -> Any:
        return _emaki.displayable_style(self, name)

    def place(self, dest: Any, x: float, y: float, width: float, height: float, surf: Any, main: bool = True) -> Any:
        """Puts `surf`, its render, in a box by its position properties, and returns where."""
        room = Stock("null", width=surf.width, height=surf.height,
                     **{name: self._style_value(name) for name in PLACEMENT})
        left, top = _emaki.measure(room, width, height)[3:]
        if dest is not None:
            dest.blit(surf, (x + left, y + top))
        return x + left, y + top

    def set_transform_event(self, event: str) -> None:
        """It is only kept: the transforms inside do not hear of it."""
        self.transform_event = event

    def per_interact(self) -> None:
        return None

    def visit(self) -> list[Any]:
        return []

    def visit_all(self, callback: Any, seen: Any = None) -> None:
        for child in self.visit():
            if child is not None:
                displayable(child).visit_all(callback)
        callback(self)

    def is_focused(self) -> bool:
        focused = _emaki.focused_node()
        return focused is not None and (focused == self or getattr(focused, "source", None) is self)

    def _duplicate(self, args: Any = None) -> Displayable:
        """One displayable may be shown in many places, since each place has a node of its own."""
        return self

    _target = _unique = _duplicate


class Stock(Displayable, DictEquality):
    """A displayable that the engine draws by itself."""

    def __init__(self, kind: str, children: Any = (), /, replaces: Any = None, **properties: Any) -> None:
        self._kind = kind
        self._children = list(children)
        self._properties = properties

    def __init_subclass__(cls) -> None:
        if not cls.__module__.startswith("emaki") and {"render", "event"} & vars(cls).keys():
            wrap_in_custom(cls)

    def _describe(self) -> Description:
        return self._kind, self._properties, self._children

    def render(self, width: float, height: float, st: float, at: float) -> Any:
        from emaki.graphics.custom import render
        return render(_Plain(self) if hasattr(self, "_describe_plain") else self, width, height, st, at)

    def visit(self) -> list[Any]:
        return list(self._children)


class _Plain(Displayable):
    """A displayable of an author's subclass, as its stock class would draw it."""

    def __init__(self, whole: Any) -> None:
        self._whole = whole

    def _describe(self) -> Description:
        description: Description = self._whole._describe_plain()
        return description


def wrap_in_custom(kind: Any) -> None:
    """Has the engine call the `render` and `event` that an author has given a stock class."""

    def describe(self: Stock) -> Description:
        return "custom", dict(zip(PLACEMENT, _Plain(self).get_placement()), source=self), ()

    if not hasattr(kind, "_describe_plain"):
        kind._describe_plain, kind._describe = kind._describe, describe


def warn_of_patches(kind: Any = Stock) -> None:
    for name in ("render", "event"):
        code = getattr(vars(kind).get(name), "__code__", None)
        if code and not vars(kind)[name].__module__.startswith("emaki"):
            _emaki.warn(f"replacing {kind.__name__}.{name} has no effect", code="no_effect",
                        place=code_place(code, config.basedir))
    for below in kind.__subclasses__():
        if below.__module__.startswith("emaki"):
            warn_of_patches(below)


class Reference(Stock):
    """A file, an image's name or a colour, as an object."""

    def __init__(self, target: Any, **properties: Any) -> None:
        super().__init__("transform", [" ".join(target) if _is_name(target) else target], **properties)

    name = property(lambda self: tuple(self._children[0].split()))
    filename = property(lambda self: _only_picture(self))


def _only_picture(d: Displayable) -> str:
    keys = _emaki.pictures_of(d)
    if len(keys) != 1:
        raise AttributeError("the displayable is not one picture, and so has no filename")
    return keys[0]


def _is_name(target: Any) -> bool:
    return isinstance(target, tuple) and bool(target) and isinstance(target[0], str)


class Handle(Displayable):
    """A node of the engine's: a widget of a screen, a drag, or the transform that a function is given."""

    _capsule: Any
    _rolls_back = False

    def __init__(self, capsule: Any) -> None:
        self.__dict__["_capsule"] = capsule

    def __getattr__(self, name: str) -> Any:
        if name in METHODS:
            return lambda *arguments, **named: self._call(name, *arguments, *_snap_options(**named))
        if drawing.own_fields and _has_fields(self) and name in drawing.own_fields[hash(self)][1]:
            return drawing.own_fields[hash(self)][1][name]
        value = _emaki.node_get(self._capsule, name)
        return [value] if name == "text" and isinstance(value, str) else value

    def _style_name(self) -> str:
        return str(self.style_name)

    def _style_value(self, name: str) -> Any:
        return getattr(self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        if _emaki.node_set(self._capsule, name, value):
            return
        if not hash(self) or _emaki.is_style_property(name):
            raise AttributeError(f"the displayable's {name!r} cannot be set")
        if not _has_fields(self):
            drawing.own_fields[hash(self)] = (self._weak(), {})
        drawing.own_fields[hash(self)][1][name] = value

    state = property(lambda self: self)
    filename = property(_only_picture)

    @property
    def child_size(self) -> tuple[float, float]:
        return _emaki.measure(self.child, config.screen_width, config.screen_height)[1:3]

    def render(self, width: float, height: float, st: float, at: float) -> Any:
        from emaki.graphics.custom import render
        return render(self, width, height, st, at)

    def get_children(self) -> list[Any]:
        return list(self.children)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Handle) and hash(self) == hash(other)

    def __hash__(self) -> int:
        return _emaki.node_address(self._capsule)

    def _call(self, method: str, *arguments: Any) -> Any:
        return _emaki.node_call(self._capsule, method, arguments)

    def _weak(self) -> Handle:
        """For an object that the node itself holds. Its hash is 0 once the node has gone."""
        return Handle(_emaki.weak_capsule(self._capsule))


def _has_fields(node: Handle) -> bool:
    return hash(node) in drawing.own_fields and drawing.own_fields[hash(node)][0] == node


def _snap_options(delay: float | None = None, warper: Any = None) -> list[Any]:
    return [option for option in (delay, warper) if option is not None]


def picture_displayable(picture: Picture) -> Stock:
    # The atlas and its reduced copies need no advice.
    properties = {k: v for k, v in picture.properties.items() if k not in ("optimize_bounds", "mipmap")}
    if (dpi := properties.pop("dpi", None)) and picture.lower().endswith(".svg"):
        properties["oversample"] = properties.get("oversample", 1) * 96 / dpi
    return Stock("picture", picture=str.__str__(picture), **properties)


def get_placement(d: Any) -> Any:
    """An object with the `xpos`, `xanchor`, `xoffset` and so on of a displayable."""
    from types import SimpleNamespace
    return SimpleNamespace(**{name: displayable(d)._style_value(name) for name in PLACEMENT})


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


def as_rendered(d: Displayable) -> Displayable:
    """The node of a child that the running `render` has rendered, which knows how far it has moved. Else `d`."""
    rendered: Displayable = drawing.active[-1].children.get(id(d), (d, d))[1] if drawing.active else d
    return rendered


def note_change() -> None:
    """A displayable has been changed in place. Within a `render`, rendering it again shows that."""
    if not (drawing.active and drawing.active[-1].node):
        _emaki.restart()
