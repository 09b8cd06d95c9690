"""The screen language's layouts and widgets, made from Python."""

from __future__ import annotations

import _emaki
from emaki.graphics.base import Handle, Stock
from emaki.graphics.state import drawing
from emaki.graphics.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Container(Stock):
    def add(self, child: Any) -> None:
        self._children = [*self._children, child]
        _emaki.restart()

    def clear(self) -> None:
        self._children = []
        _emaki.restart()

    def remove(self, child: Any) -> None:
        self._children = [other for other in self._children if other is not child]
        _emaki.restart()

    @property
    def children(self) -> list[Any]:
        return self._children

    @property
    def child(self) -> Any:
        return self._children[-1] if self._children else None

    def get_children(self) -> list[Any]:
        return list(self._children)


class MultiBox(_Container):
    def __init__(self, spacing: Any = None, layout: str | None = None, **properties: Any) -> None:
        kind = {"horizontal": "hbox", "vertical": "vbox"}.get(layout or "", "fixed")
        super().__init__(kind, **properties if spacing is None else dict(properties, spacing=spacing))


class Fixed(MultiBox):
    _layout = "fixed"

    def __init__(self, *children: Any, **properties: Any) -> None:
        super().__init__(layout=self._layout, **properties)
        self._children = list(children)


class HBox(Fixed):
    _layout = "horizontal"


class VBox(Fixed):
    _layout = "vertical"


class Grid(_Container):
    def __init__(self, cols: int, rows: int, *children: Any, **properties: Any) -> None:
        super().__init__("grid", children, cols=cols, rows=rows, **properties)


class Side(_Container):
    def __init__(self, positions: Any, *children: Any, **properties: Any) -> None:
        super().__init__("side", children, places=positions if isinstance(positions, str) else " ".join(positions),
                         **properties)


def _or_null(child: Any) -> Any:
    return Stock("null") if child is None else child


def caption(text: Any, style: Any, properties: dict[str, Any]) -> Text:
    """Takes what starts with `text_` out of `properties`."""
    own = {name[5:]: properties.pop(name) for name in list(properties) if name.startswith("text_")}
    return Text(text, style=style, **own)


class Window(_Container):
    def __init__(self, child: Any = None, **properties: Any) -> None:
        super().__init__("window", [_or_null(child)], **properties)


class Viewport(_Container):
    def __init__(self, child: Any = None, **properties: Any) -> None:
        super().__init__("viewport", [child], **properties)


class Button(_Container):
    def __init__(self, child: Any = None, **properties: Any) -> None:
        super().__init__("button", [_or_null(child)], **properties)


class TextButton(Button):
    def __init__(self, text: Any, text_style: Any = "button_text", **properties: Any) -> None:
        super().__init__(caption(text, text_style, properties), **properties)


class ImageButton(Stock):
    def __init__(self, idle_image: Any = None, hover_image: Any = None, **properties: Any) -> None:
        named = {name.removesuffix("_image"): value for name, value in properties.items()}
        super().__init__("imagebutton", **{"idle": idle_image, "hover": hover_image, **named})


class Bar(Stock):
    def __init__(self, range: Any = None, value: Any = None, width: Any = None, height: Any = None,
                 **properties: Any) -> None:
        super().__init__("bar", **{"range": range, "value": value, "xmaximum": width, "ymaximum": height, **properties})


class Input(Stock):
    def __init__(self, default: str = "", **properties: Any) -> None:
        super().__init__("input", default=default, **properties)


_DRAG_DEFAULTS: dict[str, Any] = dict.fromkeys("""drag_name activated dragging dragged dropped snapped clicked alternate
    hovered unhovered tooltip drag_joined drop_allowable""".split()) | dict(
    draggable=True, droppable=True, drag_raise=True, drag_handle=(0.0, 0.0, 1.0, 1.0), drag_offscreen=False,
    mouse_drop=False)


class Drag(_Container):
    """It keeps its place from one showing to the next. While it is shown, its methods are those of its node."""

    __eq__ = object.__eq__
    __hash__ = object.__hash__
    nosave = ("_node",)
    _node: Handle | None = None
    _place: tuple[Any, Any] | None = None

    def __init__(self, d: Any = None, **properties: Any) -> None:
        super().__init__("drag", [d], source=self, **properties)

    def _shown(self) -> Handle | None:
        return self._node if self._node is not None and hash(self._node) and self._node.source is self else None

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name in _DRAG_DEFAULTS:
            return self._properties.get(name, _DRAG_DEFAULTS[name])
        if (node := self._shown()) is not None:
            return getattr(node, name)
        if name in ("top", "bottom"):
            return lambda: None  # It is in no stack.
        if name in ("x", "y", "w", "h", "start_x", "start_y", "drag_group", "last_drop", "snapping"):
            return dict(zip("xy", self._place or ())).get(name)
        raise AttributeError(f"a Drag has no {name!r} while it is not shown")

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in _DRAG_DEFAULTS:
            return super().__setattr__(name, value)
        self._properties = self._properties | {name: value}
        return _emaki.restart()

    def snap(self, x: Any, y: Any, delay: float = 0, warper: Any = None) -> None:
        self._place = (x, y)
        if (node := self._shown()) is not None:
            node.snap(x, y, delay=delay, warper=warper)

    def set_child(self, d: Any) -> None:
        self._children = [d]
        _emaki.restart()


def attach_node(drag: Drag, node: Handle) -> Any:
    """Returns where it stood last, or None."""
    drag._node = node._weak()
    return drag._place


def drag_moved(drag: Drag, x: float, y: float) -> None:
    drag._place = (int(x), int(y))


def lone_drag_moved(name: Any, given: Any, x: float, y: float) -> None:
    drawing.lone_drags[repr(name)] = (given, (x, y))


def lone_drag_place(name: Any, given: Any) -> Any:
    given_before, place = drawing.lone_drags.get(repr(name), (None, None))
    return place if given_before == given else None


class DragGroup(_Container):
    def __init__(self, *children: Any, **properties: Any) -> None:
        super().__init__("draggroup", children, **properties)

    def get_child_by_name(self, name: Any) -> Any:
        return next((child for child in self._children if getattr(child, "drag_name", None) == name), None)


def joined_drags(function: Any, drag: Any) -> list[Any]:
    return [(other._node if isinstance(other, Drag) else other, x, y) for other, x, y in function(drag)]
