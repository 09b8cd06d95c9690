"""Writes op strings. src/image/op_string.h has their grammar, and reads them."""

from __future__ import annotations

import os

from emaki.graphics.state import drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Union

    Source = Union[str, os.PathLike[str]]

OP_NAMES = frozenset(
    "alpha_mask bar blur circle composite crop data factor_scale flip map mask matrix_color motion_blur nearest_scale "
    "rect reduce rotozoom round_rect scale scale_without_borders tile".split()
)
_ESCAPES = {ord(letter): "\\" + letter for letter in "\\|()"}


class Picture(str):
    """A picture's key with style properties. It is never taken for text, or for the name of an `image`."""

    properties: dict[str, Any]

    def __new__(cls, key: str, properties: dict[str, Any] | None = None) -> Picture:
        picture = super().__new__(cls, key)
        picture.properties = properties or {}
        return picture

    @property
    def filename(self) -> str:
        return str.__str__(self)

    def load(self) -> Any:
        return drawing.load_picture(self)

    def render(self, width: float, height: float, st: float, at: float) -> Any:
        return self.load()

    def event(self, ev: Any, x: float, y: float, st: float) -> None:
        """For a displayable that passes events to its children."""


def is_op_string(text: str) -> bool:
    bar = text.find("|")
    return bar > 0 and text[:bar] in OP_NAMES and text.startswith("|(", bar) and text[-1] in ")0123456789"


def is_name(image: Any) -> bool:
    """Whether it is text that an author wrote, and not the result of `Image` or an `im` function."""
    return isinstance(image, str) and not isinstance(image, Picture) and not is_op_string(image)


def key_of(source: Source) -> str:
    if isinstance(source, str):
        return source
    if isinstance(source, os.PathLike):
        name = os.fspath(source)
        return "./" + name if is_op_string(name) else name
    if isinstance(key := getattr(source, "filename", None), str):
        return key
    raise TypeError(f"im works on file names and the results of im functions, not on {source!r}")


def operand(source: Source) -> str:
    key = key_of(source)
    return f"({key})" if is_op_string(key) else f"({key.translate(_ESCAPES)})"


def number(value: float) -> str:
    """One spelling for equal numbers, and no more digits than a pixel can show."""
    if value - value != 0:
        raise ValueError(f"im needs finite numbers, not {value}")
    return "%.7g" % (round(value, 9) + 0.0)


def numbers(values: Iterable[float]) -> str:
    return f"({' '.join([number(value) for value in values])})"


def length(value: float) -> int:
    if value < 0:
        raise ValueError(f"a picture cannot have a negative size: {value}")
    return int(value)


def styled(key: str, properties: dict[str, Any]) -> str:
    return Picture(key, properties) if properties else key
