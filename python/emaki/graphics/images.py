"""Displayables that take up a box and no input."""

from __future__ import annotations

from emaki.core.color import Color
from emaki.core.config import config
from emaki.core.equality import DictEquality
from emaki.core.units import absolute
from emaki.graphics import im
from emaki.graphics.base import Reference, Stock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from emaki.graphics.base import Description

Image = im.image
ImageReference = Reference


class Solid(Stock):
    def __init__(self, color: Any, **properties: Any) -> None:
        super().__init__("solid", fill=color, **properties)

    color = property(lambda self: Color(self._properties["fill"]))


class Null(Stock):
    def __init__(self, width: float = 0, height: float = 0, **properties: Any) -> None:
        super().__init__("null", width=width, height=height, **properties)


class Borders(DictEquality):
    def __init__(self, left: int, top: int, right: int, bottom: int, pad_left: int = 0, pad_top: int = 0,
                 pad_right: int = 0, pad_bottom: int = 0) -> None:
        self.left, self.top, self.right, self.bottom = left, top, right, bottom
        self.padding = (left + pad_left, top + pad_top, right + pad_right, bottom + pad_bottom)


class Frame(Stock):
    def __init__(self, image: Any, left: Any = 0, top: int | None = None, right: int | None = None,
                 bottom: int | None = None, *, tile: Any = False, xborder: int | None = None,
                 yborder: int | None = None, **properties: Any) -> None:
        if isinstance(left, Borders):
            left, top, right, bottom = left.left, left.top, left.right, left.bottom
        left = left if xborder is None else xborder
        top = (top or 0) if yborder is None else yborder
        borders = (left, top, left if right is None else right, top if bottom is None else bottom)
        super().__init__("bordered", image=image, borders=borders, tile=tile, **properties)


class Tile(Frame):
    def __init__(self, child: Any, style: Any = "tile", **properties: Any) -> None:
        super().__init__(child, tile=True, style=style, **properties)


def exact_box(size: Any, children: Any, **properties: Any) -> Stock:
    """A fixed of just that many pixels."""
    return Stock("fixed", children, **{"style": None, "xysize": tuple(map(absolute, size)), **properties})


def Composite(size: Any, *args: Any, **properties: Any) -> Stock:
    if len(args) % 2:
        raise TypeError("Composite takes a size, and then pairs of a position and a displayable")
    layers = [Stock("transform", [child], pos=place, anchor=(0, 0)) for place, child in zip(args[::2], args[1::2])]
    return exact_box(size, layers, **properties)


def Crop(rect: Any, child: Any, **properties: Any) -> Stock:
    return Stock("transform", [child], crop=tuple(rect), **properties)


class Flatten(Stock):
    def __init__(self, child: Any, drawable_resolution: bool = True, **properties: Any) -> None:
        super().__init__("effect", [child], effect="flatten", **properties)


class AlphaMask(Stock):
    def __init__(self, child: Any, mask: Any, invert: bool = False, **properties: Any) -> None:
        super().__init__("effect", [child, mask], effect="alpha_mask", reverse=invert, **properties)


class Placeholder(Stock):
    """A grey backdrop, or a grey figure, for art that has yet to be drawn."""

    def __init__(self, base: str | None = None, full: bool = False, flip: Any = None, text: str | None = None,
                 **properties: Any) -> None:
        super().__init__("fixed", **properties)
        self.base, self.full, self.text = base, full, text

    def _describe(self) -> Description:
        caption = Stock("text", text=self.text or "", style="default", xalign=0.5, yalign=0.5, textalign=0.5)
        if self.base == "bg":
            return "fixed", self._properties, [Solid("#999"), caption]
        head = config.screen_height // (7 if self.full else 5)
        parts = [Stock("transform", [im.circle("#777", head, head)], xalign=0.5), Solid("#777", ypos=head), caption]
        return exact_box((2 * head, head * (6 if self.full else 4)), parts, **self._properties)._describe()


LiveComposite, LiveCrop, LiveTile = Composite, Crop, Tile
