"""The screen language's layouts and widgets, made from Python."""

from __future__ import annotations

import _emaki
from emaki.display.base import Handle, Stock
from emaki.display.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Bar", "Button", "Drag", "DragGroup", "Fixed", "Grid", "HBox", "ImageButton", "Input", "Side", "TextButton",
           "VBox", "Viewport", "Window"]


class _Container(Stock):
    def add(self, child: Any) -> None:
        self._children.append(child)
        _emaki.restart()

    def remove(self, child: Any) -> None:
        self._children = [other for other in self._children if other is not child]
        _emaki.restart()

    @property
    def children(self) -> list[Any]:
        return self._children


def Fixed(*children: Any, **properties: Any) -> Stock:
    return _Container("fixed", children, **properties)


def HBox(*children: Any, **properties: Any) -> Stock:
    return _Container("hbox", children, **properties)


def VBox(*children: Any, **properties: Any) -> Stock:
    return _Container("vbox", children, **properties)


def Grid(cols: int, rows: int, *children: Any, **properties: Any) -> Stock:
    return _Container("grid", children, cols=cols, rows=rows, **properties)


def Side(positions: Any, *children: Any, **properties: Any) -> Stock:
    return _Container("side", children, places=positions if isinstance(positions, str) else " ".join(positions),
                      **properties)


def Window(child: Any = None, **properties: Any) -> Stock:
    return _Container("window", [child], **properties)


def Viewport(child: Any = None, **properties: Any) -> Stock:
    return _Container("viewport", [child], **properties)


def Button(child: Any = None, **properties: Any) -> Stock:
    return _Container("button", [child], **properties)


def TextButton(text: Any, text_style: Any = "button_text", **properties: Any) -> Stock:
    caption = {name[5:]: properties.pop(name) for name in list(properties) if name.startswith("text_")}
    return Button(Text(text, style=text_style, **caption), **properties)


def ImageButton(idle_image: Any = None, hover_image: Any = None, **properties: Any) -> Stock:
    named = {name.removesuffix("_image"): value for name, value in properties.items()}
    return Stock("imagebutton", **{"idle": idle_image, "hover": hover_image, **named})


def Bar(range: Any = None, value: Any = None, width: Any = None, height: Any = None, **properties: Any) -> Stock:
    return Stock("bar", **{"range": range, "value": value, "xmaximum": width, "ymaximum": height, **properties})


def Input(default: str = "", **properties: Any) -> Stock:
    return Stock("input", default=default, **properties)


class Drag(_Container):
    """Once it is on screen, its place and methods such as `snap` are those of its node."""

    __eq__ = object.__eq__
    __hash__ = object.__hash__
    _node: Handle | None = None

    def __init__(self, d: Any = None, **properties: Any) -> None:
        super().__init__("drag", [d], source=self, **properties)

    def __getattr__(self, name: str) -> Any:
        if name in self._properties:
            return self._properties[name]
        if self._node is None or name.startswith("_"):
            raise AttributeError(f"a Drag has no {name!r} until it has been shown")
        return getattr(self._node, name)

    def set_child(self, d: Any) -> None:
        self._children = [d]
        _emaki.restart()


def attach_node(drag: Drag, node: Handle) -> None:
    drag._node = node._weak()


class DragGroup(_Container):
    def __init__(self, *children: Any, **properties: Any) -> None:
        super().__init__("draggroup", children, **properties)

    def get_child_by_name(self, name: Any) -> Any:
        return next((child for child in self._children if getattr(child, "drag_name", None) == name), None)


def joined_drags(function: Any, drag: Any) -> list[Any]:
    return [(other._node if isinstance(other, Drag) else other, x, y) for other, x, y in function(drag)]
