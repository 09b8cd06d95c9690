"""`FontGroup`: several fonts used as one."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LAST_CODE_POINT = 0x10FFFF


def _code_point(character: str | int) -> int:
    return ord(character) if isinstance(character, str) else character


class FontGroup:
    """Takes each character from the first font that was added for it."""

    def __init__(self) -> None:
        # (font, first, last, target or None, target_increment). A remapping has the font "". The first range that
        # holds a character counts, so remappings are at the front and the default font is at the end.
        self.ranges: list[tuple[str, int, int, int | None, bool]] = []
        self._has_default = False

    def add(self, font: Any, start: str | int | None, end: str | int | None, target: str | int | None = None,
            target_increment: bool = False) -> FontGroup:
        """Gives the characters from `start` to `end` to `font`, or with a `start` of None all that are left."""
        if not isinstance(font, str):
            raise TypeError(f"a FontGroup takes the names of font files, not {font!r}")
        if start is None:
            if not self._has_default:
                self.ranges.append((font, 0, _LAST_CODE_POINT, None, False))
            self._has_default = True
            return self
        if end is None or _code_point(end) < _code_point(start):
            raise ValueError(f"a FontGroup's range cannot run from {start!r} to {end!r}")
        self.ranges.insert(len(self.ranges) - self._has_default, (
            font, _code_point(start), _code_point(end), None if target is None else _code_point(target),
            bool(target_increment)))
        return self

    def remap(self, cha: Any, target: str | int) -> FontGroup:
        """Shows one character, or each of several, as `target`."""
        for point in map(_code_point, [cha] if isinstance(cha, int) else cha):
            targets = [to for _, first, last, to, _ in self.ranges if first <= point <= last]
            if not targets:
                raise ValueError(f"{chr(point)!r} has no font in this FontGroup: add one before remapping it")
            if targets[0] is None:
                self.ranges.insert(0, ("", point, point, _code_point(target), False))
        return self
