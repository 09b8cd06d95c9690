"""Rectangles of whole pixels."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator


def _pair(args: Any) -> Any:
    return args[0] if len(args) == 1 else args


def _edge(start: str, length: str, halves: int) -> Any:
    """The coordinate that lies so many halves of the way across. Setting it moves the rectangle."""
    def get(rect: Rect) -> Any:
        return getattr(rect, start) + getattr(rect, length) * halves // 2

    def set(rect: Rect, value: float) -> None:
        setattr(rect, start, int(value) - getattr(rect, length) * halves // 2)
    return property(get, set)


def _both(first: str, second: str) -> Any:
    def set(rect: Rect, value: Any) -> None:
        setattr(rect, first, value[0])
        setattr(rect, second, value[1])
    return property(lambda rect: (getattr(rect, first), getattr(rect, second)), set)


def _alias(name: str) -> Any:
    return property(lambda rect: getattr(rect, name), lambda rect, value: setattr(rect, name, value))


class Rect:
    """Made from four numbers, two pairs, or one sequence of either."""

    x: int
    y: int
    w: int
    h: int
    left, centerx, right = (_edge("x", "w", halves) for halves in range(3))
    top, centery, bottom = (_edge("y", "h", halves) for halves in range(3))
    topleft, midtop, topright = (_both(across, "top") for across in ("left", "centerx", "right"))
    midleft, center, midright = (_both(across, "centery") for across in ("left", "centerx", "right"))
    bottomleft, midbottom, bottomright = (_both(across, "bottom") for across in ("left", "centerx", "right"))
    width, height, size = _alias("w"), _alias("h"), _both("w", "h")

    def __init__(self, *args: Any) -> None:
        self.update(*args)

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, int(value) if name in ("x", "y", "w", "h") else value)

    def __iter__(self) -> Iterator[int]:
        return iter((self.x, self.y, self.w, self.h))

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]

    def __setitem__(self, index: int, value: float) -> None:
        setattr(self, "xywh"[index], value)

    def __bool__(self) -> bool:
        return self.w != 0 and self.h != 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Rect, tuple, list)) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return f"<rect{tuple(self)}>"

    def update(self, *args: Any) -> None:
        numbers = _pair(args)
        self.x, self.y, self.w, self.h = (*numbers[0], *numbers[1]) if len(numbers) == 2 else numbers

    def copy(self) -> Rect:
        return Rect(self)

    def normalize(self) -> None:
        self.update(min(self.x, self.right), min(self.y, self.bottom), abs(self.w), abs(self.h))

    def move(self, *by: Any) -> Rect:
        x, y = _pair(by)
        return Rect(self.x + int(x), self.y + int(y), self.w, self.h)

    def inflate(self, *by: Any) -> Rect:
        x, y = _pair(by)
        return Rect(self.x - int(x / 2), self.y - int(y / 2), self.w + x, self.h + y)

    def clamp(self, *rect: Any) -> Rect:
        """Moved inside the other, or centred on it where it is too big."""
        to = Rect(*rect)
        x = to.centerx - self.w // 2 if self.w > to.w else min(max(self.x, to.x), to.right - self.w)
        y = to.centery - self.h // 2 if self.h > to.h else min(max(self.y, to.y), to.bottom - self.h)
        return Rect(x, y, self.w, self.h)

    def clip(self, *rect: Any) -> Rect:
        other = Rect(*rect)
        x, y = max(self.x, other.x), max(self.y, other.y)
        w, h = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Rect(x, y, w, h) if w > 0 and h > 0 else Rect(self.x, self.y, 0, 0)

    def union(self, *rect: Any) -> Rect:
        other = Rect(*rect)
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def move_ip(self, *by: Any) -> None:
        self.update(self.move(*by))

    def inflate_ip(self, *by: Any) -> None:
        self.update(self.inflate(*by))

    def clamp_ip(self, *rect: Any) -> None:
        self.update(self.clamp(*rect))

    def union_ip(self, *rect: Any) -> None:
        self.update(self.union(*rect))

    def contains(self, *rect: Any) -> bool:
        return self.union(*rect) == self

    def collidepoint(self, *point: Any) -> bool:
        x, y = _pair(point)
        return bool(self.x <= x < self.x + self.w and self.y <= y < self.y + self.h)

    def colliderect(self, *rect: Any) -> bool:
        return bool(self.clip(*rect))

    def collidelistall(self, rects: Iterable[Any]) -> list[int]:
        return [index for index, rect in enumerate(rects) if self.colliderect(rect)]

    def collidelist(self, rects: Iterable[Any]) -> int:
        return next(iter(self.collidelistall(rects)), -1)
