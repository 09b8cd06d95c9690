"""`TextNodeHooks` of src/scene/hooks.h."""

from __future__ import annotations

from emaki.graphics.text import font_name, rewrite_text, text_contents
from emaki.interface.hyperlinks import hyperlink_clicked, hyperlink_focused, hyperlink_style
from emaki.runtime.reading.accessibility import transformed_font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["font_name", "hyperlink_clicked", "hyperlink_focused", "hyperlink_style", "rewrite_text", "text_contents",
           "text_shading", "transformed_font", "typing_place"]


def text_shading(shaders: Any) -> list[float]:
    from emaki.graphics.text_shaders import text_shading as shading
    return shading(shaders)


def typing_place(line: Any) -> Any:
    return line.place()
