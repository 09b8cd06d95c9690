"""What creator-defined displayables draw with. A `Render` is a description too, so it costs no pixels."""

from __future__ import annotations

import math

import _emaki
from emaki.core.errors import IgnoreEvent
from emaki.core.state import process
from emaki.core.units import absolute
from emaki.graphics import im
from emaki.graphics.base import Displayable, Handle, Stock
from emaki.graphics.events import to_pygame
from emaki.graphics.images import Solid, exact_box
from emaki.graphics.pruned_dict import PrunedDict
from emaki.graphics.state import drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from emaki.graphics.base import Description


class _Active:
    """A displayable whose `render` or `event` is running."""

    def __init__(self, source: Displayable, node: Handle | None, st: float) -> None:
        self.source = source
        self.node = node  # Only while it renders.
        self.st = st
        self.children: dict[int, tuple[Any, Handle]] = {}  # By id, those that it has rendered, with their nodes.
        self.again: float | None = None

    def __enter__(self) -> _Active:
        drawing.active.append(self)
        return self

    def __exit__(self, *error: object) -> None:
        drawing.active.pop()


def begin_interaction() -> None:
    drawing.had_per_interact.clear()
    drawing.served_by_parent.clear()


def _at(x: float, y: float) -> dict[str, Any]:
    return {"pos": (absolute(x), absolute(y)), "anchor": (0, 0)}


class Render(Displayable):
    xclipping = yclipping = False
    mesh: Any = None
    nearest: bool | None = None
    # Matrices, from the parts to the render and back. Only the first is needed.
    reverse: Any = None
    forward: Any = None

    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height
        self._parts: list[Any] = []
        self._zoom = (1.0, 1.0)
        self._shading: dict[str, Any] = {}
        self._corner = (0.0, 0.0)  # Where its displayable asked to be put.

    def _describe(self) -> Description:
        parts = self._parts
        if self._zoom != (1, 1):
            parts = [Stock("transform", [exact_box((0, 0), parts)], xzoom=self._zoom[0], yzoom=self._zoom[1])]
        if self.reverse is not None:
            parts = [Stock("transform", [exact_box(self.get_size(), parts)], matrixtransform=self.reverse,
                           matrixanchor=(0, 0))]
        if self._shading or self.nearest:
            parts = [Stock("transform", [exact_box(self.get_size(), parts)], **self._shading, nearest=self.nearest,
                           mesh=bool(self.mesh) or None)]
        clipped = {"clipping": True} if self.xclipping or self.yclipping else {}
        return exact_box(self.get_size(), parts, **clipped)._describe()

    def get_size(self) -> tuple[float, float]:
        return self.width, self.height

    def blit(self, source: Any, pos: Any, focus: bool = True, main: bool = True, subpixel: bool = False) -> None:
        self._parts.append(exact_box(source.get_size(), [source], **_at(*pos), subpixel=subpixel))

    def subpixel_blit(self, source: Any, pos: Any, focus: bool = True, main: bool = True) -> None:
        self.blit(source, pos, subpixel=True)

    absolute_blit = subpixel_blit

    def is_pixel_opaque(self, x: float, y: float) -> bool:
        return is_pixel_opaque(self, self.width, self.height, 0, 0, x, y)

    def depends_on(self, source: Any, focus: bool = False) -> None:
        """Whatever a `render` has rendered is followed already."""

    def add_focus(self, d: Any, *where: Any, **options: Any) -> None:
        from emaki.core.notice import warn
        warn("Render.add_focus has no effect: a displayable gets its events with or without the focus",
             code="no_effect")

    def place(self, d: Any, x: float = 0, y: float = 0, width: float | None = None,  # type: ignore[override]
              height: float | None = None, st: float | None = None, at: float | None = None, render: Any = None,
              main: bool = True) -> Any:
        drawn = render or _render(d, self.width if width is None else width, self.height if height is None else height,
                                  st)
        corner = (x + drawn._corner[0], y + drawn._corner[1])
        self.blit(drawn, corner)
        return corner

    def add_shader(self, shader: str) -> None:
        self._shading["shader"] = (*self._shading.get("shader", ()), shader)

    def add_uniform(self, name: str, value: Any) -> None:
        self._shading[name] = value

    def add_property(self, name: str, value: Any) -> None:
        self._shading["gl_" + name.removeprefix("gl_")] = value

    def subsurface(self, rect: Any, focus: bool = False) -> Render:
        part = Render(max(rect[2], 0), max(rect[3], 0))
        if not (part.width and part.height):
            return part
        whole = exact_box(self.get_size(), [self])
        part._parts.append(Stock("transform", [exact_box(self.get_size(), [whole])], crop=tuple(rect),
                                 crop_relative=False))
        return part

    def zoom(self, xzoom: float, yzoom: float) -> None:
        self._zoom = (self._zoom[0] * xzoom, self._zoom[1] * yzoom)

    def fill(self, color: Any) -> None:
        self.canvas().rect(color, (0, 0, self.width, self.height))

    def canvas(self) -> Canvas:
        return Canvas(self._parts)


class Canvas:
    """The shapes of `pygame.draw`."""

    def __init__(self, parts: list[Any]) -> None:
        self._parts = parts

    def rect(self, color: Any, rect: Any, width: int = 0) -> None:
        x, y, w, h = rect
        sides = [(x, y, w, width), (x, y + h - width, w, width), (x, y, width, h), (x + w - width, y, width, h)]
        for left, top, *size in sides if width else [(x, y, w, h)]:
            self._parts.append(Solid(color, xysize=tuple(map(absolute, size)), **_at(left, top)))

    def line(self, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> None:
        dx, dy = end_pos[0] - start_pos[0], end_pos[1] - start_pos[1]
        stroke = Solid(color, xysize=(round(math.hypot(dx, dy)), width))
        self._parts.append(Stock("transform", [stroke], **_at(*start_pos) | {"anchor": (0.0, 0.5)},
                                 transform_anchor=True, rotate=math.degrees(math.atan2(dy, dx))))

    def lines(self, color: Any, closed: bool, pointlist: Any, width: int = 1) -> None:
        points = [*pointlist, pointlist[0]] if closed else list(pointlist)
        for start, end in zip(points, points[1:]):
            self.line(color, start, end, width)

    def circle(self, color: Any, pos: Any, radius: float, width: int = 0) -> None:
        self.ellipse(color, (pos[0] - radius, pos[1] - radius, 2 * radius, 2 * radius), width)

    def ellipse(self, color: Any, rect: Any, width: int = 0) -> None:
        x, y, w, h = rect
        if width:
            self.arc(color, rect, 0, math.tau, width)
        elif round(w) > 0 and round(h) > 0:
            self._parts.append(Stock("transform", [im.circle(color, round(w), round(h))], **_at(x, y)))

    def arc(self, color: Any, rect: Any, start_angle: float, stop_angle: float, width: int = 1) -> None:
        """The angles are in radians, anticlockwise from the right."""
        x, y, w, h = rect
        sweep = stop_angle - start_angle + math.tau * (stop_angle < start_angle)
        turns = [start_angle + sweep * step / 48 for step in range(49)]
        self.lines(color, False, [(x + w * (1 + math.cos(t)) / 2, y + h * (1 - math.sin(t)) / 2) for t in turns], width)

    def polygon(self, color: Any, pointlist: Any, width: int = 0) -> None:
        if width:
            return self.lines(color, True, pointlist, width)
        edges = list(zip(pointlist, [*pointlist[1:], pointlist[0]]))
        for row in range(math.floor(min(y for _, y in pointlist)), math.ceil(max(y for _, y in pointlist))):
            y = row + 0.5
            cuts = sorted(round(x1 + (x2 - x1) * (y - y1) / (y2 - y1))
                          for (x1, y1), (x2, y2) in edges if (y1 <= y) != (y2 <= y))
            for left, right in zip(cuts[::2], cuts[1::2]):
                self.rect(color, (left, row, right - left, 1))
        return None

    aaline, aalines = line, lines


def _render(d: Any, width: float, height: float, st: float | None = None) -> Render:
    room = (int(width), int(height))
    if drawing.active and (owner := drawing.active[-1]).node:
        if isinstance(d, Displayable):
            drawing.served_by_parent.add(id(d))
        own, (node, w, h, x, y) = owner.node._call("render", d, *room, 0 if st is None else st - owner.st)
        owner.children[id(d)] = (d, own)
    else:
        node, w, h, x, y = _emaki.measure(d, *room)
    drawn = Render(w, h)
    drawn._corner = (x, y)
    # The box offers the node the room that it was measured in, and undoes its placement.
    drawn._parts.append(exact_box(room, [node], **_at(-x, -y)))
    return drawn


def render(d: Any, width: float, height: float, /, st: float, at: float) -> Render:
    """Given its parent's own `st`, a child's clock starts when it is first rendered."""
    return _render(d, width, height, st)


class Surface(Render):
    """A picture that a game has loaded to look at, or to blit."""

    def __init__(self, image: Any) -> None:
        vars(self).update(vars(_render(image, 0, 0)), _image=image)

    def get_width(self) -> int:
        return int(self.width)

    def get_height(self) -> int:
        return int(self.height)

    def get_size(self) -> tuple[int, int]:
        return self.get_width(), self.get_height()

    def get_at(self, pos: Any) -> tuple[int, ...]:
        x, y = map(int, pos)
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError("pixel index out of range")
        *color, alpha = _emaki.picture_bytes(im.crop(vars(self)["_image"], (x, y, 1, 1)))
        return *(round(255 * part / (alpha or 1)) for part in color), alpha


def load_image(im: Any) -> Surface:
    return Surface(im)


def load_rgba(data: bytes, size: tuple[int, int]) -> Render:
    import struct
    if len(data) != 4 * size[0] * size[1]:
        raise ValueError(f"{len(data)} bytes are not {size[0]} by {size[1]} pixels of RGBA")
    # As a BMP file, whose header can say that the rows run downwards and where each channel is.
    header = struct.pack("<2sI4xIIiiHHII16x4I52x", b"BM", 122 + len(data), 122, 108, size[0], -size[1], 1, 32, 3,
                         len(data), 0xFF, 0xFF00, 0xFF0000, 0xFF000000)
    return load_image(im.Data(header + data, "pixels.bmp"))


def is_pixel_opaque(d: Any, width: float, height: float, st: float, at: float, x: float, y: float) -> bool:
    return _emaki.is_opaque_at(_emaki.measure(d, width, height)[0], x, y)


def _nodes_of(d: Displayable) -> list[Handle]:
    return list(drawing.nodes.get(id(d), {}).values())


def redraw(d: Displayable, when: float) -> None:
    rendering = next((entry for entry in drawing.active if entry.source is d and entry.node), None)
    if rendering:
        rendering.again = when if rendering.again is None else min(rendering.again, when)
        return
    for node in _nodes_of(d):
        node._call("redraw", when)


def timeout(seconds: float) -> None:
    """Has the displayable that is handling an event given another after so long."""
    for node in _nodes_of(drawing.active[-1].source) if drawing.active else ():
        node._call("timeout", seconds)


def _remember(source: Displayable, node: Handle) -> None:
    if id(source) not in drawing.nodes:
        drawing.nodes[id(source)] = PrunedDict(hash)
    nodes = drawing.nodes[id(source)]
    if nodes.get(hash(node)) != node:
        nodes[hash(node)] = node._weak()


def custom_render(source: Displayable, node: Handle, width: float, height: float, st: float, at: float) -> Any:
    _remember(source, node)
    drawing.served_by_parent.update(id(child) for child in source.visit() or () if isinstance(child, Displayable))
    if id(source) not in drawing.had_per_interact:
        drawing.had_per_interact.add(id(source))
        source.per_interact()
        node._call("timeout", 0)
    with _Active(source, node, st) as active:
        drawn = source.render(width, height, st, at)
    if not isinstance(drawn, Render):
        raise TypeError(f"{type(source).__name__}.render must return a renpy.Render, not {drawn!r}")
    return drawn, active.again


def custom_event(source: Displayable, fields: Any, x: float, y: float, st: float) -> bool:
    """Returns whether the event is used up."""
    if id(source) in drawing.served_by_parent:
        return False
    process.effects += 1
    try:
        with _Active(source, None, st):
            _emaki.finish(source.event(to_pygame(fields), x, y, st))
    except IgnoreEvent:
        return True
    return False
